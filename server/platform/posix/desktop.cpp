#include "platform/desktop.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include <spawn.h>
#include <sys/wait.h>

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): macOS's headers lack it.

namespace livingboard::platform {
namespace {

#ifdef __APPLE__
constexpr bool is_mac = true;
#else
constexpr bool is_mac = false;
#endif

bool is_set(const char* variable) {
  const char* const value = std::getenv(variable);
  return value != nullptr && *value != '\0';
}

}  // namespace

std::string_view system_name() {
  return is_mac ? "macos" : "linux";
}

bool has_desktop() {
  return is_mac ? !is_set("SSH_CONNECTION") : is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
}

void open_in_browser(const std::string& url) {
  // The opener may last as long as the browser, so a shell leaves it running, in a session of its
  // own that neither Ctrl+C nor the end of our terminal reaches.
  std::array<std::string, 5> words{"/bin/sh", "-c", R"("$0" "$1" >/dev/null 2>&1 &)",
                                   is_mac ? "open" : "xdg-open", url};
  std::array<char*, words.size() + 1> arguments{};
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });

  posix_spawnattr_t attributes{};
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  pid_t shell = 0;
  if (posix_spawn(&shell, arguments[0], nullptr, &attributes, arguments.data(), environ) == 0) {
    waitpid(shell, nullptr, 0);
  }
  posix_spawnattr_destroy(&attributes);
}

}  // namespace livingboard::platform
