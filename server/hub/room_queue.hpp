#pragma once

#include <functional>
#include <list>
#include <map>
#include <optional>

#include "ports/worker.hpp"
#include "protocol/room_code.hpp"

namespace livingboard {

/// Lets rooms take turns at a worker, one task at a time. However much one room asks for, another
/// waits for only one of its tasks.
class RoomQueue {
 public:
  struct Task {
    std::function<void()> work;
    /// Runs on the loop, and learns whether `work` ended without a fault.
    std::function<void(bool is_done)> then;
  };
  /// Called on the loop when its turn has come. It gives nothing if it is no longer wanted.
  using Job = std::function<std::optional<Task>()>;

  explicit RoomQueue(Worker& worker) : worker_(worker) {}

  void add(RoomCode code, Job job);

 private:
  void start_next();
  void start(Task task);

  Worker& worker_;
  std::map<RoomCode, std::list<Job>> jobs_;
  /// The rooms that have jobs, next first.
  std::list<RoomCode> order_;
  bool is_busy_ = false;
};

}  // namespace livingboard
