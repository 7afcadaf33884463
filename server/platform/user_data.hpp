#pragma once

#include <filesystem>
#include <optional>

namespace livingboard::platform {

/// Where this user's programs keep their data: `%LOCALAPPDATA%` on Windows, and elsewhere
/// `$XDG_DATA_HOME` or `~/.local/share`.
std::optional<std::filesystem::path> user_data_folder();

}  // namespace livingboard::platform
