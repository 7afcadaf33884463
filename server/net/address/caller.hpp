#pragma once

#include <span>
#include <string_view>

#include "net/address/ip_address.hpp"
#include "ports/peer.hpp"

namespace livingboard {

/// Who is behind a request that came from `peer`. `forwarded_for` is the X-Forwarded-For list,
/// which is believed only as far back as trusted proxies wrote it.
Caller identify_caller(const IpAddress& peer, std::string_view forwarded_for,
                       std::span<const IpRange> trusted_proxies);

}  // namespace livingboard
