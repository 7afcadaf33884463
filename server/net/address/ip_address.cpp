#include "net/address/ip_address.hpp"

#include <algorithm>

#include <arpa/inet.h>

#include "common/parsing.hpp"

namespace livingboard {
namespace {

constexpr int all_bits = 128;
constexpr int v4_bits = 32;
constexpr std::size_t v4_offset = 12;

}  // namespace

IpAddress::IpAddress(const V4Bytes& bytes) {
  bytes_[v4_offset - 2] = 0xff;
  bytes_[v4_offset - 1] = 0xff;
  std::ranges::copy(bytes, &bytes_[v4_offset]);
}

std::optional<IpAddress> IpAddress::parse(std::string_view text) {
  const std::string terminated{text};
  if (V4Bytes bytes{}; inet_pton(AF_INET, terminated.c_str(), bytes.data()) == 1) {
    return IpAddress{bytes};
  }
  if (Bytes bytes{}; inet_pton(AF_INET6, terminated.c_str(), bytes.data()) == 1) {
    return IpAddress{bytes};
  }
  return std::nullopt;
}

bool IpAddress::is_v4() const {
  return prefix(all_bits - v4_bits) == any_v4();
}

bool IpAddress::is_loopback() const {
  if (is_v4()) {
    return bytes_[v4_offset] == 127;
  }
  return bytes_.back() == 1 && prefix(all_bits - 1) == IpAddress{Bytes{}};
}

bool IpAddress::is_any() const {
  return *this == any_v4() || bytes_ == Bytes{};
}

IpAddress IpAddress::prefix(int bits) const {
  Bytes kept = bytes_;
  for (auto& byte : kept) {
    byte &= static_cast<std::uint8_t>(0xff00U >> static_cast<unsigned>(std::clamp(bits, 0, 8)));
    bits -= 8;
  }
  return IpAddress{kept};
}

std::string IpAddress::text() const {
  std::array<char, INET6_ADDRSTRLEN> letters{};
  return is_v4() ? inet_ntop(AF_INET, &bytes_[v4_offset], letters.data(), letters.size())
                 : inet_ntop(AF_INET6, bytes_.data(), letters.data(), letters.size());
}

std::string IpAddress::http_origin(std::uint16_t port) const {
  const std::string host = is_v4() ? text() : '[' + text() + ']';
  return "http://" + host + ':' + std::to_string(port);
}

std::optional<IpRange> IpRange::parse(std::string_view text) {
  const auto slash = text.find('/');
  const auto address = IpAddress::parse(text.substr(0, slash));
  if (!address) {
    return std::nullopt;
  }
  const int width = address->is_v4() ? v4_bits : all_bits;
  const auto bits = slash == std::string_view::npos ? width : parse_count(text.substr(slash + 1));
  if (!bits || *bits > width) {
    return std::nullopt;
  }
  return IpRange{*address, all_bits - width + *bits};
}

}  // namespace livingboard
