#include "platform/terminal.hpp"

#include <unistd.h>

namespace livingboard::platform {

bool prints_to_terminal() {
  return isatty(STDOUT_FILENO) == 1;
}

}  // namespace livingboard::platform
