#pragma once

#include <string>
#include <vector>

namespace livingboard::platform {

/// One address of a network interface that is up.
struct Interface {
  std::string name;
  /// In figures, such as `192.168.1.5`.
  std::string address;
};

/// Asks the system, and contacts no other host.
std::vector<Interface> read_interfaces();

}  // namespace livingboard::platform
