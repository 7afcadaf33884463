#include "net/address/interfaces.hpp"

#include <algorithm>
#include <initializer_list>
#include <map>
#include <string_view>

#include "common/enum.hpp"

namespace livingboard {
namespace {

/// How likely it is that a phone nearby can reach an address, best first.
enum class Reach : std::uint8_t {
  wifi,
  home_lan,
  lan,
  other,
  ipv6,
  self_assigned,
  tunnel_or_bridge
};

constexpr auto virtual_prefixes =
    name_list("br-", "bridge1", "cni", "docker", "flannel", "lxc", "lxd", "podman", "ppp",
              "tailscale", "tap", "tun", "utun", "vboxnet", "veth", "virbr", "vmnet", "wg", "zt");

/// In the descriptions of Windows' adapters. WSL's is one of Hyper-V's, which say "Virtual".
constexpr auto virtual_words =
    name_list("AnyConnect", "TAP-", "Tunnel", "Virtual", "VPN", "ZeroTier");

bool is_virtual(std::string_view name) {
  return std::ranges::any_of(virtual_prefixes,
                             [&](auto prefix) { return name.starts_with(prefix); }) ||
         std::ranges::any_of(virtual_words,
                             [&](auto word) { return name.find(word) != std::string_view::npos; });
}

bool is_within(const IpAddress& address, std::initializer_list<std::string_view> networks) {
  return std::ranges::any_of(networks, [&](std::string_view network) {
    const auto range = IpRange::parse(network);
    return range && range->contains(address);
  });
}

Reach reach_of(const platform::Interface& adapter, const IpAddress& address) {
  const bool is_self_assigned = is_within(address, {"169.254.0.0/16"});
  if (adapter.is_wifi && address.is_v4() && !is_self_assigned) {
    return Reach::wifi;
  }
  if (is_virtual(adapter.name) || is_within(address, {"100.64.0.0/10"})) {
    return Reach::tunnel_or_bridge;
  }
  if (is_within(address, {"192.168.0.0/16"})) {
    return Reach::home_lan;
  }
  if (is_within(address, {"10.0.0.0/8", "172.16.0.0/12"})) {
    return Reach::lan;
  }
  if (is_self_assigned) {
    return Reach::self_assigned;
  }
  return address.is_v4() ? Reach::other : Reach::ipv6;
}

}  // namespace

std::vector<std::string> reachable_origins(std::vector<platform::Interface> interfaces,
                                           const WebOptions& options) {
  if (!options.public_url.empty()) {
    return {options.public_url};
  }
  if (options.hide_addresses) {
    return {};
  }

  const IpAddress& listening = options.address;
  if (!listening.is_unspecified()) {
    interfaces = {{.address = listening.to_string()}};
  }
  std::multimap<Reach, IpAddress> ranked;
  for (const platform::Interface& adapter : interfaces) {
    if (const auto address = parse_ip(adapter.address)) {
      ranked.emplace(reach_of(adapter, *address), *address);
    }
  }

  std::vector<std::string> origins;
  for (const auto& [reach, address] : ranked) {
    const bool is_served = address.is_v4() || !listening.is_v4();
    // A link-local IPv6 address needs a zone, which browsers do not take.
    if (is_served && !address.is_loopback() && !is_within(address, {"fe80::/10"})) {
      origins.push_back(http_origin(address, options.port));
    }
  }
  return origins;
}

}  // namespace livingboard
