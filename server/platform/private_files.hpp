#pragma once

#include <filesystem>
#include <system_error>

#include "common/result.hpp"

namespace livingboard::platform {

// Files that are for this user's eyes alone. What exists already stays as it is.

std::error_code create_private_folder(const std::filesystem::path& folder);
std::error_code create_private_file(const std::filesystem::path& file);
/// An empty file with a new name that begins like `file`.
Result<std::filesystem::path, std::error_code> create_private_draft(
    const std::filesystem::path& file);

/// It does not open the file, since closing it would end the process's locks on it.
bool may_read(const std::filesystem::path& file);
/// Returns once the disk has all of the file.
std::error_code sync_file(const std::filesystem::path& file);

}  // namespace livingboard::platform
