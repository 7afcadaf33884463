#pragma once

#include <string>
#include <vector>

#include "net/web_options.hpp"
#include "platform/interfaces.hpp"

namespace livingboard {

/// The origins at which other devices may reach the server: its public URL, or else the LAN's
/// first, those of containers and VPNs last, and never loopback.
std::vector<std::string> reachable_origins(std::vector<platform::Interface> interfaces,
                                           const WebOptions& options);

}  // namespace livingboard
