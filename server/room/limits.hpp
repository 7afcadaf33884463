#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>

#include "common/time.hpp"
#include "ports/store.hpp"

namespace livingboard {

/// The bounds that the hub and its rooms enforce. Each is an option of `serve`; see docs/limits.md.
struct Limits {
  int nesting = 16;
  Duration hello_time = std::chrono::seconds{10};
  int messages_per_second = 20;
  int message_burst = 60;
  int name_length = 20;
  std::size_t spectators = 2'000;
  std::size_t rooms = 5'000;
  std::size_t waiting_bytes = std::size_t{64} * 1024 * 1024;
  int wrong_guesses_per_minute = 30;
  int new_rooms_per_minute = 30;
  Duration idle_in_memory = std::chrono::minutes{10};
  Duration keep_joined = std::chrono::days{30};
  Duration keep_unjoined = std::chrono::days{7};
  Duration keep_long = std::chrono::days{365};

  KeepTimes keep_times() const {
    return {keep_unjoined, keep_joined, std::max(keep_long, keep_joined)};
  }
};

}  // namespace livingboard
