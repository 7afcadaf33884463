#pragma once

#include "net/address/ip_address.hpp"
#include "net/http/site.hpp"
#include "net/loop/asio.hpp"
#include "net/services.hpp"

namespace livingboard {

/// Answers the requests on `socket`, one at a time, until it closes or becomes a WebSocket.
void serve_http(TcpSocket socket, const IpAddress& peer, Services& services, Site& site);

}  // namespace livingboard
