#include "platform/private_files.hpp"

#include <cerrno>
#include <cstdlib>
#include <string>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace livingboard::platform {
namespace {

/// Closes the descriptor, or else tells why there is none.
std::error_code close_opened(int descriptor) {
  return {descriptor >= 0 && close(descriptor) == 0 ? 0 : errno, std::generic_category()};
}

}  // namespace

std::error_code create_private_folder(const std::filesystem::path& folder) {
  std::error_code error;
  if (std::filesystem::create_directories(folder, error)) {
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
  }
  return error;
}

std::error_code create_private_file(const std::filesystem::path& file) {
  return close_opened(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
}

Result<std::filesystem::path, std::error_code> create_private_draft(
    const std::filesystem::path& file) {
  std::string draft = file.string() + ".XXXXXX";
  if (const std::error_code error = close_opened(mkstemp(draft.data()))) {
    return error;
  }
  return std::filesystem::path{draft};
}

bool may_read(const std::filesystem::path& file) {
  return access(file.c_str(), R_OK) == 0;
}

std::error_code sync_file(const std::filesystem::path& file) {
  const int descriptor = open(file.c_str(), O_RDWR | O_CLOEXEC);
  const std::error_code failed{descriptor < 0 || fsync(descriptor) != 0 ? errno : 0,
                               std::generic_category()};
  const std::error_code closed = close_opened(descriptor);
  return failed ? failed : closed;
}

}  // namespace livingboard::platform
