#pragma once

#include <utility>

#include "net/loop/loop.hpp"
#include "ports/clock.hpp"

namespace livingboard {

/// Real time for the hub.
class LoopClock final : public Clock {
 public:
  LoopClock(Loop& loop, Loop::Task tick) : alarm_(loop, std::move(tick)) {}

  Instant now() const override { return steady_now(); }
  Date date() const override {
    return std::chrono::floor<Duration>(std::chrono::system_clock::now());
  }
  void wake_at(Instant moment) override { alarm_.set(moment); }

 private:
  Alarm alarm_;
};

}  // namespace livingboard
