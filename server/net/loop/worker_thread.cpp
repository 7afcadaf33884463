#include "net/loop/worker_thread.hpp"

#include <utility>

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>

#include "common/fault.hpp"
#include "platform/thread_priority.hpp"

namespace livingboard {

WorkerThread::WorkerThread(Loop& loop, Priority priority)
    : loop_(loop), thread_(std::make_unique<boost::asio::thread_pool>(1)) {
  if (priority == Priority::low) {
    boost::asio::post(*thread_, platform::lower_thread_priority);
  }
}

WorkerThread::~WorkerThread() = default;

void WorkerThread::run(std::function<void()> work, std::function<void()> then) {
  boost::asio::post(
      *thread_, [&loop = loop_, work = std::move(work), then = std::move(then)]() mutable {
        contain_faults(work);
        // The whole job goes back, so that whatever it holds is destroyed on the loop.
        contain_faults(
            [&] { loop.post([work = std::move(work), then = std::move(then)] { then(); }); });
      });
}

void WorkerThread::stop() {
  thread_->stop();
  thread_->join();
}

}  // namespace livingboard
