#include "net/socket/eager_socket.hpp"

#include "common/steady_now.hpp"

namespace livingboard {

EagerSocket::EagerSocket(TcpSocket socket, Budget& budget, std::size_t max_unsent_bytes,
                         std::function<void()> cut_off)
    : socket_(std::move(socket)),
      account_(budget, max_unsent_bytes, [this, cut_off = std::move(cut_off)] {
        backlog_.reset();
        cut_off();
      }) {
  IoError error;
  socket_.non_blocking(true, error);
  if (error) {
    close_quietly(socket_);
  }
}

IoError EagerSocket::write(std::string_view bytes) {
  if (!backlog_) {
    if (const IoError error = send(bytes); error || bytes.empty()) {
      return error;
    }
  }
  if (!account_.add(bytes.size())) {
    return asio::error::no_buffer_space;
  }
  if (backlog_) {
    backlog_->bytes += bytes;
  } else {
    backlog_ = std::make_shared<Backlog>(Backlog{std::string{bytes}, steady_now()});
    await_room();
  }
  return {};
}

std::optional<Instant> EagerSocket::stuck_since() const {
  return backlog_ ? std::optional{backlog_->since} : std::nullopt;
}

IoError EagerSocket::send(std::string_view& bytes) {
  IoError error;
  bytes.remove_prefix(socket_.send(asio::buffer(bytes.data(), bytes.size()), 0, error));
  return error && error != asio::error::would_block ? error : IoError{};
}

void EagerSocket::await_room() {
  socket_.async_wait(TcpSocket::wait_write, [this, alive = std::weak_ptr{backlog_}](IoError error) {
    if (!error && !alive.expired()) {
      send_backlog();
    }
  });
}

void EagerSocket::send_backlog() {
  std::string_view left = backlog_->bytes;
  if (send(left)) {
    // The read that is under way fails, and so tells the owner.
    close_quietly(socket_);
    return;
  }
  std::string& kept = backlog_->bytes;
  const std::size_t sent = kept.size() - left.size();
  account_.remove(sent);
  if (left.empty()) {
    backlog_.reset();
    return;
  }
  if (sent > 0) {
    kept.erase(0, sent);
    backlog_->since = steady_now();
  }
  // What no longer counts must not stay in memory.
  if (kept.size() < kept.capacity() / 2) {
    kept.shrink_to_fit();
  }
  await_room();
}

}  // namespace livingboard
