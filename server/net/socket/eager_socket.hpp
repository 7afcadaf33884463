#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <boost/asio/post.hpp>

#include "common/time.hpp"
#include "net/loop/asio.hpp"
#include "ports/budget.hpp"

namespace livingboard {

/// A socket whose writes never wait: what the kernel does not take at once is kept, and sent when
/// it can be. So a write needs no operation and no handler, and two writes never mix.
///
/// It is also a stream for Beast, whose handshake and control frames go the same way.
class EagerSocket {
 public:
  using executor_type = Executor;

  /// What is kept counts against `budget`. `cut_off` must close the socket: see `Budget::Account`.
  EagerSocket(TcpSocket socket, Budget& budget, std::size_t max_unsent_bytes,
              std::function<void()> cut_off);
  EagerSocket(const EagerSocket&) = delete;
  EagerSocket& operator=(const EagerSocket&) = delete;
  ~EagerSocket() = default;

  /// Fails with `no_buffer_space` if it was cut off instead.
  IoError write(std::string_view bytes);
  void prefetch() const {
    __builtin_prefetch(&socket_);
    __builtin_prefetch(&backlog_);
  }
  /// Since when the kernel has taken nothing of what is kept.
  std::optional<Instant> stuck_since() const;

  executor_type get_executor() { return socket_.get_executor(); }
  TcpSocket& next_layer() { return socket_; }

  /// Beast offers two buffers, the first never empty. A read into one is the cheaper system call.
  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    socket_.async_read_some(asio::mutable_buffer{*asio::buffer_sequence_begin(buffers)},
                            std::forward<Handler>(handler));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    std::string bytes(asio::buffer_size(buffers), '\0');
    asio::buffer_copy(asio::buffer(bytes), buffers);
    const IoError error = write(bytes);
    asio::post(get_executor(),
               [handler = std::forward<Handler>(handler), error,
                size = error ? 0 : bytes.size()]() mutable { handler(error, size); });
  }

 private:
  struct Backlog {
    std::string bytes;
    Instant since;
  };

  /// Takes what the kernel accepts off the front of `bytes`.
  IoError send(std::string_view& bytes);
  void await_room();
  void send_backlog();

  TcpSocket socket_;
  Budget::Account account_;
  /// Null unless something is kept. The wait for room watches it, to know that this still lives.
  std::shared_ptr<Backlog> backlog_;
};

}  // namespace livingboard
