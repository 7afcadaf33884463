#pragma once

#include <filesystem>
#include <memory>
#include <system_error>

#include "common/result.hpp"

namespace livingboard::platform {

/// Held until it is destroyed, or the process ends in whatever way.
using FolderLock = std::shared_ptr<void>;

/// Fails if the folder cannot be written, or with `operation_would_block` if another holds it.
Result<FolderLock, std::error_code> lock_folder(const std::filesystem::path& folder);

}  // namespace livingboard::platform
