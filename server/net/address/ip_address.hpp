#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace livingboard {

/// An address of either version. IPv4 is held in its IPv6-mapped form, so that a client has one
/// address whichever kind of socket it reaches.
class IpAddress {
 public:
  using Bytes = std::array<std::uint8_t, 16>;
  using V4Bytes = std::array<std::uint8_t, 4>;

  explicit IpAddress(const Bytes& bytes) : bytes_(bytes) {}
  explicit IpAddress(const V4Bytes& bytes);

  static IpAddress any_v4() { return IpAddress{V4Bytes{}}; }
  static std::optional<IpAddress> parse(std::string_view text);

  bool is_v4() const;
  bool is_loopback() const;
  /// 0.0.0.0 or ::, which stand for every interface.
  bool is_any() const;

  /// Keeps the first `bits` of all 128.
  IpAddress prefix(int bits) const;

  std::string text() const;
  /// Such as `http://192.168.1.5:8080`.
  std::string http_origin(std::uint16_t port) const;

  bool operator==(const IpAddress&) const = default;

 private:
  Bytes bytes_{};
};

class IpRange {
 public:
  /// Reads one address, or a network such as `172.16.0.0/12`.
  static std::optional<IpRange> parse(std::string_view text);

  bool contains(const IpAddress& address) const { return address.prefix(bits_) == first_; }

 private:
  IpRange(const IpAddress& address, int bits) : first_(address.prefix(bits)), bits_(bits) {}

  IpAddress first_;
  int bits_;
};

}  // namespace livingboard
