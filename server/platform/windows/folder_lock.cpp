#include "platform/folder_lock.hpp"

#include "platform/windows/handle.hpp"

namespace livingboard::platform {

Result<FolderLock, std::error_code> lock_folder(const std::filesystem::path& folder) {
  // Holding the folder itself would shut out Explorer too.
  auto lock = open_file(folder / "lock", GENERIC_WRITE, OPEN_ALWAYS, FILE_SHARE_READ);
  if (!lock && lock.error().value() == ERROR_SHARING_VIOLATION) {
    return std::make_error_code(std::errc::operation_would_block);
  }
  return lock;
}

}  // namespace livingboard::platform
