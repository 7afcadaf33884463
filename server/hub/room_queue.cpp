#include "hub/room_queue.hpp"

#include <memory>
#include <utility>

#include "common/fault.hpp"

namespace livingboard {

void RoomQueue::add(RoomCode code, Job job) {
  if (!jobs_.contains(code)) {
    order_.push_back(code);
  }
  jobs_[code].push_back(std::move(job));
  start_next();
}

void RoomQueue::start_next() {
  while (!is_busy_ && !order_.empty()) {
    const RoomCode code = order_.front();
    std::list<Job>& jobs = jobs_[code];
    const Job job = jobs.empty() ? Job{} : std::move(jobs.front());
    if (jobs.size() > 1) {
      jobs.pop_front();
      order_.splice(order_.end(), order_, order_.begin());
    } else {
      jobs_.erase(code);
      order_.pop_front();
    }
    contain_faults([&] {
      if (auto task = job()) {
        start(std::move(*task));
      }
    });
  }
}

void RoomQueue::start(Task task) {
  const auto is_done = std::make_shared<bool>(false);
  worker_.run([is_done, work = std::move(task.work)] { *is_done = contain_faults(work); },
              [this, is_done, then = std::move(task.then)] {
                contain_faults([&] { then(*is_done); });
                is_busy_ = false;
                start_next();
              });
  is_busy_ = true;
}

}  // namespace livingboard
