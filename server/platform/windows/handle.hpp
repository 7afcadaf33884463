#pragma once

#include <filesystem>
#include <memory>
#include <system_error>

#include <windows.h>

#include "common/result.hpp"

namespace livingboard::platform {

inline std::error_code last_error() {
  return {static_cast<int>(GetLastError()), std::system_category()};
}

inline constexpr DWORD shared_with_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// The file is closed when the last copy of its handle is destroyed.
inline Result<std::shared_ptr<void>, std::error_code> open_file(const std::filesystem::path& file,
                                                                DWORD access, DWORD creation,
                                                                DWORD sharing = shared_with_all) {
  void* const handle =
      CreateFileW(file.c_str(), access, sharing, nullptr, creation, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (handle == INVALID_HANDLE_VALUE) {
    return last_error();
  }
  return std::shared_ptr<void>{handle, CloseHandle};
}

}  // namespace livingboard::platform
