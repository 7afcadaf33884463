#include "store/data_folder.hpp"

#include <system_error>

#include "platform/private_files.hpp"
#include "platform/user_data.hpp"

namespace livingboard {
namespace {

namespace fs = std::filesystem;

std::string unwritable(const fs::path& folder, std::error_code error) {
  return "Cannot write to the data folder " + folder.string() + " (" + error.message() +
         "): choose another with --data.";
}

}  // namespace

Result<fs::path, std::string> choose_data_folder(const fs::path& given) {
  if (!given.empty()) {
    return given;
  }
  if (const auto data = platform::user_data_folder()) {
    return *data / "livingboard";
  }
  return std::string{"This user has no home folder: name a data folder with --data."};
}

fs::path database_in(const fs::path& folder) {
  return fs::absolute(folder) / "livingboard.db";
}

Result<DataFolder, std::string> DataFolder::claim(const fs::path& folder) {
  if (const auto error = platform::create_private_folder(folder)) {
    return unwritable(folder, error);
  }
  const auto lock = platform::lock_folder(folder);
  if (!lock) {
    if (lock.error() != std::errc::operation_would_block) {
      return unwritable(folder, lock.error());
    }
    return "Another server is using the data folder " + folder.string() +
           ": stop it, or choose another folder with --data.";
  }

  DataFolder claimed;
  claimed.database_ = database_in(folder);
  claimed.lock_ = *lock;
  // SQLite gives its log the permissions of the database.
  if (const auto error = platform::create_private_file(claimed.database_)) {
    return unwritable(folder, error);
  }
  return claimed;
}

bool DataFolder::is_claimed(const fs::path& folder) {
  const auto lock = platform::lock_folder(folder);
  return !lock && lock.error() == std::errc::operation_would_block;
}

}  // namespace livingboard
