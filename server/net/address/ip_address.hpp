#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/network_v6.hpp>

namespace livingboard {

using IpAddress = boost::asio::ip::address;

/// An IPv4 client has one address, whichever kind of socket it reaches: the IPv4 one.
IpAddress unmapped(const IpAddress& address);

/// Takes no zone, as in `fe80::1%eth0`, since browsers take none.
std::optional<IpAddress> parse_ip(std::string_view text);

/// Such as `http://192.168.1.5:8080`.
std::string http_origin(const IpAddress& address, std::uint16_t port);

class IpRange {
 public:
  /// Reads one address, or a network such as `172.16.0.0/12`.
  static std::optional<IpRange> parse(std::string_view text);

  bool contains(const IpAddress& address) const;

 private:
  explicit IpRange(boost::asio::ip::network_v6 network) : network_(std::move(network)) {}

  /// IPv4 is held in its IPv6-mapped form.
  boost::asio::ip::network_v6 network_;
};

}  // namespace livingboard
