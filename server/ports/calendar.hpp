#pragma once

#include <chrono>
#include <optional>

#include "ports/clock.hpp"

namespace livingboard {

/// The date by which rooms grow old: the system's, without its jumps. A small computer may start
/// with its clock a year behind, and what it saves then is not a year old once the clock is set.
class Calendar {
 public:
  struct Reading {
    /// The system's date.
    std::chrono::sys_seconds seen;
    /// The sum of all its jumps so far.
    std::chrono::seconds skipped{0};

    std::chrono::sys_seconds date() const { return seen - skipped; }
  };

  /// `last` is the latest reading that an earlier server stored.
  Calendar(const Clock& clock, std::optional<Reading> last);

  Reading read();

 private:
  const Clock& clock_;
  Instant read_at_;
  Date seen_;
  std::chrono::seconds skipped_{0};
};

}  // namespace livingboard
