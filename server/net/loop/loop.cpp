#include "net/loop/loop.hpp"

#include <optional>
#include <utility>

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

#include "common/fault.hpp"
#include "net/loop/asio.hpp"
#include "platform/signals.hpp"

namespace livingboard {

struct Loop::Parts {
  /// Only the queue of tasks takes a lock: sockets and timers are used on the loop alone.
  asio::io_context context{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};
  asio::executor_work_guard<Executor> until_stopped{context.get_executor()};
  std::optional<asio::signal_set> signals;
};

Loop::Loop() : parts_(std::make_unique<Parts>()) {}

Loop::~Loop() = default;

void Loop::run() {
  while (!parts_->context.stopped()) {
    contain_faults([this] { parts_->context.run(); });
  }
}

void Loop::stop() {
  parts_->context.stop();
}

void Loop::post(Task task) {
  asio::post(parts_->context, std::move(task));
}

void Loop::on_stop_signal(Task task) {
  auto& signals = parts_->signals.emplace(parts_->context);
  for (const int signal : platform::stop_signals()) {
    signals.add(signal);
  }
  platform::signal_when_window_closes();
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
