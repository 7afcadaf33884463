#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "common/time.hpp"
#include "net/address/ip_address.hpp"

namespace livingboard {

inline constexpr std::size_t kibibyte = 1024;

/// The bounds that connections enforce. Each is an option of `serve`; see docs/limits.md.
struct TransportLimits {
  std::size_t message_bytes = 16 * kibibyte;
  std::size_t body_bytes = 16 * kibibyte;
  /// For a game file. The pages learn it from /api/server, and apply it to replays too.
  std::size_t replay_bytes = 2 * kibibyte * kibibyte;
  std::size_t saved_room_bytes = 8 * kibibyte * kibibyte;
  std::size_t unsent_bytes = 256 * kibibyte;
  std::size_t poll_sessions = 20'000;
  Duration request_time = std::chrono::seconds{10};
  /// A WebSocket is pinged after half of this, and dropped after all of it. An empty answer to a
  /// long poll also comes after half.
  Duration silence_time = std::chrono::seconds{40};
};

struct WebOptions {
  IpAddress address = boost::asio::ip::address_v4::any();
  /// 0 takes any free port.
  std::uint16_t port = 8080;
  /// If the port is in use, takes the next that is not.
  bool finds_port = false;
  /// As `origin_of` gives it, or empty.
  std::string public_url;
  /// In a container, the machine's own addresses are of no use to a phone.
  bool hide_addresses = false;
  std::vector<IpRange> trusted_proxies;
  TransportLimits limits;
};

}  // namespace livingboard
