#include "platform/folder_lock.hpp"

#include <cerrno>

#include <dirent.h>
#include <sys/file.h>
#include <unistd.h>

namespace livingboard::platform {

Result<FolderLock, std::error_code> lock_folder(const std::filesystem::path& folder) {
  DIR* const opened = opendir(folder.c_str());
  const FolderLock lock = opened == nullptr ? nullptr : FolderLock{opened, closedir};
  if (!lock || access(folder.c_str(), W_OK) != 0 || flock(dirfd(opened), LOCK_EX | LOCK_NB) != 0) {
    return std::error_code{errno, std::generic_category()};
  }
  return lock;
}

}  // namespace livingboard::platform
