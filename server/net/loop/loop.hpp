#pragma once

#include <functional>
#include <memory>

#include "common/steady_now.hpp"
#include "common/time.hpp"

namespace boost::asio {
class io_context;  // NOLINT(readability-identifier-naming): Asio chose the name.
}  // namespace boost::asio

namespace livingboard {

/// The one thread that serves every room. Other threads may call nothing but `post`. It must
/// outlive everything that was made with it.
class Loop {
 public:
  using Task = std::function<void()>;

  Loop();
  ~Loop();

  /// Returns after `stop`, and not for what a task throws. Tasks that are left are destroyed with
  /// the loop, and never run.
  void run();
  void stop();

  /// Runs `task` after the current one.
  void post(Task task);

  /// Runs `task` at the first SIGTERM, Ctrl+C or closing of the terminal. Only one loop in a
  /// process may ask for this.
  void on_stop_signal(Task task);

  boost::asio::io_context& context();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// Calls one function at a chosen moment, and never after the alarm is destroyed.
class Alarm {
 public:
  Alarm(Loop& loop, Loop::Task ring);

  /// Replaces any earlier setting.
  void set(Instant moment);
  void set_after(Duration wait) { set(steady_now() + wait); }

 private:
  struct Parts;
  std::shared_ptr<Parts> parts_;
};

}  // namespace livingboard
