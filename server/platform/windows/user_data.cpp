#include "platform/user_data.hpp"

#include <shlobj.h>

namespace livingboard::platform {

std::optional<std::filesystem::path> user_data_folder() {
  // Not the roaming folder, which a school may keep on a share, where SQLite's log does not work.
  PWSTR found = nullptr;
  std::optional<std::filesystem::path> folder;
  if (SHGetKnownFolderPath(FOLDERID_LocalAppData, KF_FLAG_CREATE, nullptr, &found) == S_OK) {
    folder = found;
  }
  CoTaskMemFree(found);
  return folder;
}

}  // namespace livingboard::platform
