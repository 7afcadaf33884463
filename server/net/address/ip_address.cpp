#include "net/address/ip_address.hpp"

#include "common/parsing.hpp"

namespace livingboard {
namespace {

namespace ip = boost::asio::ip;

ip::network_v6 network_of(const IpAddress& address, int bits) {
  const auto mapped =
      address.is_v4() ? ip::make_address_v6(ip::v4_mapped, address.to_v4()) : address.to_v6();
  return ip::network_v6{mapped, static_cast<unsigned short>(bits)}.canonical();
}

}  // namespace

IpAddress unmapped(const IpAddress& address) {
  const bool is_mapped = address.is_v6() && address.to_v6().is_v4_mapped();
  return is_mapped ? ip::make_address_v4(ip::v4_mapped, address.to_v6()) : address;
}

std::optional<IpAddress> parse_ip(std::string_view text) {
  boost::system::error_code error;
  const IpAddress address = ip::make_address(std::string{text}, error);
  const bool has_zone = text.find('%') != std::string_view::npos;
  return error || has_zone ? std::nullopt : std::optional{unmapped(address)};
}

std::string http_origin(const IpAddress& address, std::uint16_t port) {
  const std::string host = address.is_v4() ? address.to_string() : '[' + address.to_string() + ']';
  return "http://" + host + ':' + std::to_string(port);
}

std::optional<IpRange> IpRange::parse(std::string_view text) {
  const auto slash = text.find('/');
  const auto address = parse_ip(text.substr(0, slash));
  if (!address) {
    return std::nullopt;
  }
  const int width = address->is_v4() ? 32 : 128;
  const auto bits = slash == std::string_view::npos ? width : parse_count(text.substr(slash + 1));
  if (!bits || *bits > width) {
    return std::nullopt;
  }
  return IpRange{network_of(*address, 128 - width + *bits)};
}

bool IpRange::contains(const IpAddress& address) const {
  return network_of(address, network_.prefix_length()) == network_;
}

}  // namespace livingboard
