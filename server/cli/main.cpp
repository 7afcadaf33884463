#include <iostream>

#include "cli/command_line.hpp"
#include "cli/exit_status.hpp"
#include "platform/terminal.hpp"

int main(int argc, char** argv) {
  using namespace livingboard;
  platform::prepare_terminal();
  const int status = run_command_line({argv + 1, argv + argc}, built_in_pages());
  // After a double click, the error would vanish with the window.
  if (status != exit_success && argc == 1 && platform::owns_window()) {
    std::cerr << "\nPress Enter to close this window.\n";
    std::cin.get();
  }
  return status;
}
