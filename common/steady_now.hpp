#pragma once

#include <chrono>

#include "common/time.hpp"

namespace livingboard {

/// The real time, for code that owns sockets. Rules and rooms are told the time instead.
inline Instant steady_now() {
  return std::chrono::floor<Duration>(std::chrono::steady_clock::now());
}

}  // namespace livingboard
