#pragma once

#include <string>

#include "net/http/wire.hpp"
#include "net/loop/asio.hpp"
#include "net/services.hpp"

namespace livingboard {

/// Finishes the WebSocket handshake, and carries messages between `socket` and the hub until
/// either ends the connection.
void serve_socket(TcpSocket socket, const WireRequest& request, std::string code, Caller caller,
                  Services& services);

}  // namespace livingboard
