#include "platform/desktop.hpp"

#include <windows.h>

// These need <windows.h> first.
#include <objbase.h>
#include <shellapi.h>

namespace livingboard::platform {

std::string_view system_name() {
  return "windows";
}

bool has_desktop() {
  // Services and SSH logins run in session 0.
  DWORD session = 0;
  return ProcessIdToSessionId(GetCurrentProcessId(), &session) != 0 && session != 0;
}

void open_in_browser(const std::string& url) {
  CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
  // The process may end right afterwards, and an error's dialog would hold up the server.
  SHELLEXECUTEINFOA request{.cbSize = sizeof(request),
                            .fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI,
                            .lpFile = url.c_str(),
                            .nShow = SW_SHOWNORMAL};
  ShellExecuteExA(&request);
  CoUninitialize();
}

}  // namespace livingboard::platform
