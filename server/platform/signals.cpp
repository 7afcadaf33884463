#include "platform/signals.hpp"

#include <csignal>
#include <tuple>

namespace livingboard::platform {

std::vector<int> stop_signals() {
  return {SIGTERM, SIGINT};
}

void ignore_write_signals() {
  std::ignore = std::signal(SIGPIPE, SIG_IGN);
  std::ignore = std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace livingboard::platform
