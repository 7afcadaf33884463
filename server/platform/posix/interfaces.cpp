#include "platform/interfaces.hpp"

#include <array>

#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>

namespace livingboard::platform {

std::vector<Interface> read_interfaces() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) {
    return {};
  }
  std::vector<Interface> interfaces;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    const sockaddr* const address = entry->ifa_addr;
    if (address == nullptr || (entry->ifa_flags & IFF_RUNNING) == 0) {
      continue;
    }
    // It fails for what is no IP address, such as the hardware's.
    const socklen_t size =
        address->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6);
    std::array<char, NI_MAXHOST> text{};
    if (getnameinfo(address, size, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST) == 0) {
      interfaces.push_back({entry->ifa_name, text.data()});
    }
  }
  freeifaddrs(first);
  return interfaces;
}

}  // namespace livingboard::platform
