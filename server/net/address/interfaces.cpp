#include "net/address/interfaces.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <utility>

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include "common/enum.hpp"

namespace livingboard {
namespace {

/// How likely it is that a phone nearby can reach an address, best first.
enum class Reach : std::uint8_t { home_lan, lan, other, ipv6, self_assigned, tunnel_or_bridge };

constexpr auto virtual_prefixes =
    name_list("br-", "cni", "docker", "flannel", "lxc", "lxd", "podman", "ppp", "tailscale", "tap",
              "tun", "utun", "vboxnet", "veth", "virbr", "vmnet", "wg", "zt");

bool is_within(const IpAddress& address, std::initializer_list<std::string_view> networks) {
  return std::ranges::any_of(networks, [&](std::string_view network) {
    const auto range = IpRange::parse(network);
    return range && range->contains(address);
  });
}

Reach reach_of(const Interface& interface) {
  const auto& address = interface.address;
  const bool is_virtual = std::ranges::any_of(
      virtual_prefixes, [&](auto prefix) { return interface.name.starts_with(prefix); });
  if (is_virtual || is_within(address, {"100.64.0.0/10"})) {
    return Reach::tunnel_or_bridge;
  }
  if (is_within(address, {"192.168.0.0/16"})) {
    return Reach::home_lan;
  }
  if (is_within(address, {"10.0.0.0/8", "172.16.0.0/12"})) {
    return Reach::lan;
  }
  if (is_within(address, {"169.254.0.0/16"})) {
    return Reach::self_assigned;
  }
  return address.is_v4() ? Reach::other : Reach::ipv6;
}

template <class SocketAddress>
SocketAddress read_as(const sockaddr* address) {
  SocketAddress typed{};
  std::memcpy(&typed, address, sizeof typed);
  return typed;
}

std::optional<IpAddress> address_of(const sockaddr* address) {
  if (address != nullptr && address->sa_family == AF_INET) {
    return IpAddress{std::bit_cast<IpAddress::V4Bytes>(read_as<sockaddr_in>(address).sin_addr)};
  }
  if (address != nullptr && address->sa_family == AF_INET6) {
    return IpAddress{std::bit_cast<IpAddress::Bytes>(read_as<sockaddr_in6>(address).sin6_addr)};
  }
  return std::nullopt;
}

}  // namespace

std::vector<Interface> read_interfaces() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) {
    return {};
  }
  std::vector<Interface> interfaces;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    const auto address = address_of(entry->ifa_addr);
    if (address && (entry->ifa_flags & IFF_RUNNING) != 0) {
      interfaces.push_back({entry->ifa_name, *address});
    }
  }
  freeifaddrs(first);
  return interfaces;
}

std::vector<std::string> reachable_origins(std::vector<Interface> interfaces,
                                           const WebOptions& options) {
  if (!options.public_url.empty()) {
    return {options.public_url};
  }
  if (options.hide_addresses) {
    return {};
  }

  const IpAddress& listening = options.address;
  if (!listening.is_any()) {
    interfaces = {{.address = listening}};
  }
  std::ranges::stable_sort(interfaces, {}, reach_of);

  std::vector<std::string> origins;
  for (const auto& [name, address] : interfaces) {
    const bool is_served = address.is_v4() || !listening.is_v4();
    // A link-local IPv6 address needs a zone, which browsers do not take.
    if (is_served && !address.is_loopback() && !is_within(address, {"fe80::/10"})) {
      origins.push_back(address.http_origin(options.port));
    }
  }
  return origins;
}

}  // namespace livingboard
