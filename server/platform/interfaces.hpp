#pragma once

#include <string>
#include <vector>

namespace livingboard::platform {

/// One address of a network interface that is up.
struct Interface {
  /// Such as `wlan0`. On Windows it is the adapter's description, which nobody renames.
  std::string name;
  /// In figures, such as `192.168.1.5`.
  std::string address;
  /// Known on Windows, where a VPN's name may give nothing away.
  bool is_wifi = false;
};

/// Asks the system, and contacts no other host.
std::vector<Interface> read_interfaces();

}  // namespace livingboard::platform
