#include "platform/terminal.hpp"

#include <unistd.h>

namespace livingboard::platform {

void prepare_terminal() {}

bool prints_to_terminal() {
  return isatty(STDOUT_FILENO) == 1;
}

bool owns_window() {
  return false;
}

}  // namespace livingboard::platform
