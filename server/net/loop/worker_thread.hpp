#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "net/loop/loop.hpp"
#include "ports/worker.hpp"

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
  ~WorkerThread() override { stop(); }

  void run(std::function<void()> work, std::function<void()> then) override;

  /// Waits for the job under way, and starts no other.
  void stop();

 private:
  struct Job {
    std::function<void()> work;
    std::function<void()> then;
  };

  /// Blocks until there is a job; empty once stopped.
  std::optional<Job> next_job();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Job> jobs_;
  bool stopped_ = false;
  std::thread thread_;
};

}  // namespace livingboard
