#include "platform/signals.hpp"

#include <csignal>
#include <tuple>

#include <windows.h>

namespace livingboard::platform {
namespace {

/// Takes Ctrl+C, Ctrl+Break and the close button alike, on a thread of its own.
BOOL WINAPI on_console_event(DWORD /*event*/) {
  std::ignore = std::raise(SIGTERM);
  // After the close button, Windows ends the process when this returns, or else in five seconds.
  Sleep(INFINITE);
  return TRUE;
}

}  // namespace

std::vector<int> stop_signals() {
  return {SIGTERM};
}

void signal_when_window_closes() {
  SetConsoleCtrlHandler(on_console_event, TRUE);
}

// Windows has no such signals.
void ignore_write_signals() {}

}  // namespace livingboard::platform
