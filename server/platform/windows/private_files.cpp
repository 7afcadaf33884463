#include "platform/private_files.hpp"

#include <string>

#include "platform/windows/handle.hpp"

namespace livingboard::platform {

// A new file takes its folder's permissions, and those of the user's own folders are private.

std::error_code create_private_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  return error;
}

std::error_code create_private_file(const std::filesystem::path& file) {
  const auto opened = open_file(file, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
  return opened ? std::error_code{} : opened.error();
}

Result<std::filesystem::path, std::error_code> create_private_draft(
    const std::filesystem::path& file) {
  std::filesystem::path draft = file;
  draft += "." + std::to_string(GetCurrentProcessId()) + "-" + std::to_string(GetTickCount64());
  if (const auto opened = open_file(draft, GENERIC_WRITE, CREATE_NEW); !opened) {
    return opened.error();
  }
  return draft;
}

bool may_read(const std::filesystem::path& file) {
  return static_cast<bool>(open_file(file, GENERIC_READ, OPEN_EXISTING));
}

std::error_code sync_file(const std::filesystem::path& file) {
  const auto opened = open_file(file, GENERIC_WRITE, OPEN_EXISTING);
  if (!opened) {
    return opened.error();
  }
  return FlushFileBuffers(opened->get()) != 0 ? std::error_code{} : last_error();
}

}  // namespace livingboard::platform
