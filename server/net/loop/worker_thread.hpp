#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "net/loop/loop.hpp"
#include "ports/worker.hpp"

namespace boost::asio {
class thread_pool;  // NOLINT(readability-identifier-naming): Asio chose the name.
}  // namespace boost::asio

namespace livingboard {

/// A thread beside the loop, which does its jobs in order.
class WorkerThread final : public Worker {
 public:
  enum class Priority : std::uint8_t {
    usual,
    /// It gives way to the loop at once, where the two share a core.
    low,
  };

  explicit WorkerThread(Loop& loop, Priority priority = Priority::usual);
  ~WorkerThread() override;

  /// If `work` throws, that is logged and `then` runs all the same.
  void run(std::function<void()> work, std::function<void()> then) override;

  /// Waits for the job under way, and starts no other.
  void stop();

 private:
  Loop& loop_;
  std::unique_ptr<boost::asio::thread_pool> thread_;
};

}  // namespace livingboard
