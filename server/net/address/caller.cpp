#include "net/address/caller.hpp"

#include <algorithm>

#include "common/parsing.hpp"

namespace livingboard {

Caller identify_caller(const IpAddress& peer, std::string_view forwarded_for,
                       std::span<const IpRange> trusted_proxies) {
  const auto is_trusted = [&](const IpAddress& address) {
    return std::ranges::any_of(trusted_proxies,
                               [&](const IpRange& range) { return range.contains(address); });
  };

  IpAddress client = peer;
  for (auto hops = split(forwarded_for, ','); !hops.empty() && is_trusted(client);
       hops.pop_back()) {
    const auto hop = parse_ip(hops.back());
    if (!hop) {
      break;
    }
    client = *hop;
  }

  // One IPv6 machine may use any address of its /64, so the throttles count that as one.
  const IpAddress counted =
      client.is_v4() ? client : boost::asio::ip::network_v6{client.to_v6(), 64}.network();
  return {.address = counted.to_string(), .is_local = peer.is_loopback() && !is_trusted(peer)};
}

}  // namespace livingboard
