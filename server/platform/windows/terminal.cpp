#include "platform/terminal.hpp"

#include <cstdio>
#include <cstdlib>
#include <initializer_list>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace livingboard::platform {
namespace {

/// Zero unless the stream is a console.
DWORD mode_of(DWORD stream) {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(stream), &mode) != 0 ? mode : 0;
}

void set_mode(DWORD stream, DWORD mode) {
  SetConsoleMode(GetStdHandle(stream), mode);
}

}  // namespace

void prepare_terminal() {
  for (std::FILE* const stream : {stdin, stdout, stderr}) {
    _setmode(_fileno(stream), _O_BINARY);
  }
  // Unbuffered, a letter of several bytes would reach the console in pieces.
  constexpr std::size_t buffer_bytes = 32768;
  for (std::FILE* const stream : {stdout, stderr}) {
    static_cast<void>(std::setvbuf(stream, nullptr, _IOFBF, buffer_bytes));
  }
  static const UINT shells_code_page = GetConsoleOutputCP();
  std::atexit([] { SetConsoleOutputCP(shells_code_page); });
  SetConsoleOutputCP(CP_UTF8);
  set_mode(STD_OUTPUT_HANDLE, mode_of(STD_OUTPUT_HANDLE) | ENABLE_VIRTUAL_TERMINAL_PROCESSING);

  if (owns_window()) {
    SetConsoleTitleW(L"Living Board");
    // A click would begin to select text, and the next line of the log would then halt every game.
    set_mode(STD_INPUT_HANDLE,
             (mode_of(STD_INPUT_HANDLE) & ~ENABLE_QUICK_EDIT_MODE) | ENABLE_EXTENDED_FLAGS);
  }
}

bool prints_to_terminal() {
  return (mode_of(STD_OUTPUT_HANDLE) & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool owns_window() {
  // A shell that had started us would be on the console too.
  DWORD process = 0;
  return mode_of(STD_INPUT_HANDLE) != 0 && GetConsoleProcessList(&process, 1) == 1;
}

}  // namespace livingboard::platform
