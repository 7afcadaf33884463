#pragma once

#include <filesystem>
#include <string>

#include "common/result.hpp"
#include "platform/folder_lock.hpp"

namespace livingboard {

/// `given` unless that is empty; then `livingboard` among the user's data.
/// A failure is a sentence for the operator.
Result<std::filesystem::path, std::string> choose_data_folder(const std::filesystem::path& given);

std::filesystem::path database_in(const std::filesystem::path& folder);

/// The folder that holds the database. No other server can claim it while this lives, and the
/// system ends the claim with the process, however that ends.
class DataFolder {
 public:
  /// Creates the folder and an empty database if they are missing, for this user's eyes alone.
  /// A failure is a sentence for the operator.
  static Result<DataFolder, std::string> claim(const std::filesystem::path& folder);

  /// Whether some server has claimed it.
  static bool is_claimed(const std::filesystem::path& folder);

  const std::filesystem::path& database() const { return database_; }

 private:
  std::filesystem::path database_;
  platform::FolderLock lock_;
};

}  // namespace livingboard
