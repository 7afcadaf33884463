#include "net/loop/worker_thread.hpp"

#include <utility>

#include <sys/resource.h>
#include <unistd.h>

namespace livingboard {
namespace {

/// Elsewhere than on Linux this would lower the whole process.
void lower_own_priority() {
#ifdef __linux__
  setpriority(PRIO_PROCESS, gettid(), 19);
#endif
}

}  // namespace

WorkerThread::WorkerThread(Loop& loop, Priority priority)
    : thread_([this, &loop, priority] {
        if (priority == Priority::low) {
          lower_own_priority();
        }
        while (auto job = next_job()) {
          job->work();
          // The whole job goes back, so that whatever it holds is destroyed on the loop.
          loop.post_from_thread([done = std::move(*job)] { done.then(); });
        }
      }) {}

void WorkerThread::run(std::function<void()> work, std::function<void()> then) {
  {
    const std::scoped_lock lock{mutex_};
    jobs_.push_back({std::move(work), std::move(then)});
  }
  changed_.notify_one();
}

void WorkerThread::stop() {
  {
    const std::scoped_lock lock{mutex_};
    stopped_ = true;
  }
  changed_.notify_one();
  if (thread_.joinable()) {
    thread_.join();
  }
}

std::optional<WorkerThread::Job> WorkerThread::next_job() {
  std::unique_lock lock{mutex_};
  changed_.wait(lock, [this] { return stopped_ || !jobs_.empty(); });
  if (stopped_) {
    return std::nullopt;
  }
  Job job = std::move(jobs_.front());
  jobs_.pop_front();
  return job;
}

}  // namespace livingboard
