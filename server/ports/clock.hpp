#pragma once

#include "common/time.hpp"

namespace livingboard {

class Clock {
 public:
  virtual ~Clock() = default;

  virtual Instant now() const = 0;
  /// Asks for one call of `Hub::tick` at `moment`, in place of any earlier request.
  virtual void wake_at(Instant moment) = 0;
};

}  // namespace livingboard
