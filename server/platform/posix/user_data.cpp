#include "platform/user_data.hpp"

#include <cstdlib>

namespace livingboard::platform {
namespace {

/// The XDG specification says to ignore a relative path.
std::optional<std::filesystem::path> folder_in(const char* variable) {
  const char* const value = std::getenv(variable);
  if (value == nullptr || !std::filesystem::path{value}.is_absolute()) {
    return std::nullopt;
  }
  return value;
}

}  // namespace

std::optional<std::filesystem::path> user_data_folder() {
  if (auto named = folder_in("XDG_DATA_HOME")) {
    return named;
  }
  const auto home = folder_in("HOME");
  return home ? std::optional{*home / ".local/share"} : std::nullopt;
}

}  // namespace livingboard::platform
