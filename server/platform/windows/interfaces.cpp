#include "platform/interfaces.hpp"

#include <array>
#include <cstddef>

#include <boost/nowide/convert.hpp>
#include <ws2tcpip.h>

// This needs Winsock first.
#include <iphlpapi.h>

namespace livingboard::platform {
namespace {

void add_addresses(const IP_ADAPTER_ADDRESSES& adapter, std::vector<Interface>& interfaces) {
  for (const auto* entry = adapter.FirstUnicastAddress; entry != nullptr; entry = entry->Next) {
    const auto& [address, size] = entry->Address;
    std::array<char, NI_MAXHOST> text{};
    if (getnameinfo(address, size, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST) == 0) {
      interfaces.push_back({.name = boost::nowide::narrow(adapter.Description),
                            .address = text.data(),
                            .is_wifi = adapter.IfType == IF_TYPE_IEEE80211});
    }
  }
}

}  // namespace

std::vector<Interface> read_interfaces() {
  // The records lie at the start of the buffer, or are pointed to from there.
  std::vector<IP_ADAPTER_ADDRESSES> buffer;
  ULONG bytes = 16 * 1024;
  ULONG status = ERROR_BUFFER_OVERFLOW;
  while (status == ERROR_BUFFER_OVERFLOW) {
    buffer.resize((bytes / sizeof(IP_ADAPTER_ADDRESSES)) + 1);
    status = GetAdaptersAddresses(
        AF_UNSPEC, GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER,
        nullptr, buffer.data(), &bytes);
  }
  if (status != ERROR_SUCCESS) {
    return {};
  }
  std::vector<Interface> interfaces;
  for (const auto* adapter = buffer.data(); adapter != nullptr; adapter = adapter->Next) {
    if (adapter->OperStatus == IfOperStatusUp) {
      add_addresses(*adapter, interfaces);
    }
  }
  return interfaces;
}

}  // namespace livingboard::platform
