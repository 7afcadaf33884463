#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <utility>

namespace livingboard {

/// Names a connection. A hub never uses one twice.
enum class ClientId : std::uint64_t {};

/// Where a request or a connection comes from.
struct Caller {
  std::string address;
  /// Loopback that is no trusted proxy. It may create any number of rooms.
  bool is_local = false;
};

/// One message for one client. Its text is `*shared` (if any) followed by `own`, so that what a
/// whole room hears is serialised and held once.
struct Message {
  std::shared_ptr<const std::string> shared;
  std::string own;

  std::size_t size() const { return (shared ? shared->size() : 0) + own.size(); }
  std::string text() const { return shared ? *shared + own : own; }
};

/// The far end of one connection, whatever carries it. No call of it may call the hub.
class Peer {
 public:
  virtual ~Peer() = default;

  /// A hint to bring into the processor's cache what `send` will need.
  virtual void prefetch() const {}
  virtual void send(Message message) = 0;
  /// Two in a row, which a peer may send in one write.
  virtual void send_both(Message first, Message second) {
    send(std::move(first));
    send(std::move(second));
  }
  /// Ends the connection after what was sent. Its owner still calls `Hub::detach`.
  virtual void close() = 0;
};

}  // namespace livingboard
