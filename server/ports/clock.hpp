#pragma once

#include <chrono>

#include "common/time.hpp"

namespace livingboard {

/// A moment by the calendar, which may jump.
using Date = std::chrono::sys_time<Duration>;

class Clock {
 public:
  virtual ~Clock() = default;

  virtual Instant now() const = 0;
  virtual Date date() const = 0;
  /// Asks for one call of `Hub::tick` at `moment`, in place of any earlier request.
  virtual void wake_at(Instant moment) = 0;
};

}  // namespace livingboard
