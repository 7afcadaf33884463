#pragma once

#include <functional>

namespace livingboard {

/// Does slow work away from the event loop.
class Worker {
 public:
  virtual ~Worker() = default;

  /// Runs `work` on another thread, and then `then` on the loop, never before it has returned.
  /// `then` runs even if `work` throws.
  virtual void run(std::function<void()> work, std::function<void()> then) = 0;
};

}  // namespace livingboard
