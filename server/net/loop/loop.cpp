#include "net/loop/loop.hpp"

#include <csignal>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include <boost/asio/local/connect_pair.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

#include "net/loop/asio.hpp"

namespace livingboard {

/// Carries tasks from other threads to the loop. A byte on a socket pair wakes it, which leaves
/// Asio's own queue free of locks.
class Mailbox {
 public:
  explicit Mailbox(asio::io_context& context) : bell_(context), button_(context) {
    asio::local::connect_pair(bell_, button_);
    listen();
  }

  void add(Loop::Task task) {
    std::unique_lock lock{mutex_};
    tasks_.push_back(std::move(task));
    if (tasks_.size() == 1) {
      lock.unlock();
      const char ring = 0;
      button_.send(asio::buffer(&ring, 1));
    }
  }

 private:
  using LocalSocket = asio::basic_stream_socket<asio::local::stream_protocol, Executor>;

  void listen() {
    bell_.async_receive(asio::buffer(&rung_, 1), [this](IoError error, std::size_t /*bytes*/) {
      if (error) {
        return;
      }
      listen();
      for (const auto& task : take()) {
        task();
      }
    });
  }

  std::vector<Loop::Task> take() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(tasks_, {});
  }

  LocalSocket bell_;
  LocalSocket button_;
  char rung_ = 0;
  std::mutex mutex_;
  std::vector<Loop::Task> tasks_;
};

struct Loop::Parts {
  asio::io_context context{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE};
  Mailbox mailbox{context};
  std::optional<asio::signal_set> signals;
};

Loop::Loop() : parts_(std::make_unique<Parts>()) {}

Loop::~Loop() = default;

void Loop::run() {
  parts_->context.run();
}

void Loop::stop() {
  parts_->context.stop();
}

void Loop::post(Task task) {
  asio::post(parts_->context, std::move(task));
}

void Loop::post_from_thread(Task task) {
  parts_->mailbox.add(std::move(task));
}

void Loop::on_stop_signal(Task task) {
  auto& signals = parts_->signals.emplace(parts_->context, SIGTERM, SIGINT);
  signals.async_wait([task = std::move(task)](IoError error, int /*signal*/) {
    if (!error) {
      task();
    }
  });
}

asio::io_context& Loop::context() {
  return parts_->context;
}

struct Alarm::Parts {
  using SteadyClock = std::chrono::steady_clock;

  asio::basic_waitable_timer<SteadyClock, asio::wait_traits<SteadyClock>, Executor> timer;
  Loop::Task ring;
  Deadline moment;
};

Alarm::Alarm(Loop& loop, Loop::Task ring)
    : parts_(std::make_shared<Parts>(Parts{
          .timer = decltype(Parts::timer){loop.context()},
          .ring = std::move(ring),
      })) {}

void Alarm::set(Instant moment) {
  if (parts_->moment == moment) {
    return;
  }
  parts_->moment = moment;
  parts_->timer.expires_at(moment);
  // A wait that has run out cannot be cancelled any more, so it checks that it is still wanted.
  parts_->timer.async_wait([weak = std::weak_ptr{parts_}, moment](IoError error) {
    const auto parts = weak.lock();
    if (!error && parts && parts->moment == moment) {
      parts->moment.reset();
      parts->ring();
    }
  });
}

}  // namespace livingboard
