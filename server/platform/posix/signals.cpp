#include "platform/signals.hpp"

#include <csignal>
#include <tuple>

namespace livingboard::platform {

std::vector<int> stop_signals() {
  return {SIGTERM, SIGINT};
}

void signal_when_window_closes() {
  struct sigaction before{};
  sigaction(SIGHUP, nullptr, &before);
  // Under nohup it is ignored, and must stay so.
  if (before.sa_handler != SIG_IGN) {
    std::ignore = std::signal(SIGHUP, [](int /*signal*/) { std::ignore = std::raise(SIGTERM); });
  }
}

void ignore_write_signals() {
  std::ignore = std::signal(SIGPIPE, SIG_IGN);
  std::ignore = std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace livingboard::platform
