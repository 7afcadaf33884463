#pragma once

#include <string>

#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "net/loop/asio.hpp"
#include "net/services.hpp"

namespace livingboard {

using UpgradeRequest = boost::beast::http::request<boost::beast::http::string_body>;

/// Finishes the WebSocket handshake, and carries messages between `socket` and the hub until
/// either ends the connection.
void serve_socket(TcpSocket socket, const UpgradeRequest& request, std::string code, Caller caller,
                  Services& services);

}  // namespace livingboard
