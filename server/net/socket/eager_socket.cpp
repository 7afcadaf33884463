#include "net/socket/eager_socket.hpp"

#include "common/steady_now.hpp"

namespace livingboard {

EagerSocket::EagerSocket(TcpSocket socket, std::size_t max_unsent_bytes)
    : socket_(std::move(socket)), max_unsent_bytes_(max_unsent_bytes) {
  IoError error;
  socket_.non_blocking(true, error);
  if (error) {
    close_quietly(socket_);
  }
}

IoError EagerSocket::write(std::string_view bytes) {
  if (backlog_) {
    if (backlog_->bytes.size() + bytes.size() > backlog_->max_bytes) {
      return asio::error::no_buffer_space;
    }
    backlog_->bytes += bytes;
    return {};
  }
  const IoError error = send(bytes);
  if (!error && !bytes.empty()) {
    backlog_ = std::make_shared<Backlog>(
        Backlog{std::string{bytes}, steady_now(), bytes.size() + max_unsent_bytes_});
    await_room();
  }
  return error;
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
  } else if (left.empty()) {
    backlog_.reset();
  } else {
    if (const std::size_t sent = backlog_->bytes.size() - left.size(); sent > 0) {
      backlog_->bytes.erase(0, sent);
      backlog_->since = steady_now();
    }
    await_room();
  }
}

}  // namespace livingboard
