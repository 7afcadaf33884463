#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace livingboard {

/// Where a site is.
struct Origin {
  /// `http` or `https`.
  std::string scheme;
  /// In lower case, and without the brackets of an IPv6 address.
  std::string host;
  std::uint16_t port = 0;
  /// Both as browsers write them, without the scheme's default port.
  std::string authority;

  /// Empty if the URL has a path, a query or anything else that an origin has not.
  static std::optional<Origin> parse(std::string_view url);
};

/// An http or https URL as browsers write its origin.
std::optional<std::string> origin_of(std::string_view url);

/// Whether a page from `origin` is one of ours: it came from the `host` that it now asks, or from
/// the public URL.
bool is_own_origin(std::string_view origin, std::string_view host, std::string_view public_url);

/// Lets a page that was asked of `host` reach that host and no other.
std::string content_security_policy(std::string_view host, std::string_view public_url);

}  // namespace livingboard
