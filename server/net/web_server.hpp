#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "common/result.hpp"
#include "hub/hub.hpp"
#include "net/http/game_files.hpp"
#include "net/http/pages.hpp"
#include "net/loop/loop.hpp"
#include "net/web_options.hpp"

namespace livingboard {

/// The hub's door to the network: pages, the HTTP API, WebSockets and long polling on one port.
/// The loop must not run again once this is destroyed.
class WebServer {
 public:
  WebServer(Loop& loop, Hub& hub, const WebOptions& options, Pages pages, GameFiles game_files);
  ~WebServer();

  /// A failure is a sentence for the operator.
  Result<Done, std::string> listen();

  /// The port that it got, which the options may have left open.
  std::uint16_t port() const;
  /// The origins at which phones may reach the server, best first. Never loopback.
  std::vector<std::string> addresses() const;

  /// From now on, a WebSocket that is closed is told that the server is going away.
  void begin_stopping();
  /// Accepts no more connections, and ends each open one after what it has to send.
  void wind_down();
  bool has_connections() const;

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace livingboard
