#pragma once

#include <string>
#include <vector>

#include "net/address/ip_address.hpp"
#include "net/web_options.hpp"

namespace livingboard {

/// One address of a network interface that is up.
struct Interface {
  std::string name;
  IpAddress address;
};

/// Asks the system, and contacts no other host.
std::vector<Interface> read_interfaces();

/// The origins at which other devices may reach the server: its public URL, or else the LAN's
/// first, those of containers and VPNs last, and never loopback.
std::vector<std::string> reachable_origins(std::vector<Interface> interfaces,
                                           const WebOptions& options);

}  // namespace livingboard
