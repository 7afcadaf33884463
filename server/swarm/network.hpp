#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "common/result.hpp"
#include "common/time.hpp"
#include "net/address/origin.hpp"

namespace livingboard::swarm {

struct HttpAnswer {
  unsigned status = 0;
  std::string body;
};

struct SocketEvents {
  std::function<void()> opened;
  std::function<void(std::string_view)> received;
  /// Also called if it never opened.
  std::function<void()> closed;
};

class Socket {
 public:
  virtual ~Socket() = default;

  virtual void send(std::string text) = 0;
  /// No event follows.
  virtual void close() = 0;
};

/// The swarm's sockets and timers, on one thread. Callbacks run only inside `run`.
class Network {
 public:
  /// Gets the answer, or the system's words for why there was none.
  using HttpReply = std::function<void(const Result<HttpAnswer, std::string>&)>;

  explicit Network(const Origin& server);
  ~Network();

  void run();
  void stop();

  void after(Duration wait, std::function<void()> task);

  /// A POST if there is a body, and otherwise a GET.
  void request(const std::string& path, std::string body, HttpReply reply);
  std::shared_ptr<Socket> open_socket(std::string path, SocketEvents events);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace livingboard::swarm
