#include "net/address/origin.hpp"

#include <array>

#include "common/parsing.hpp"

namespace livingboard {
namespace {

struct Scheme {
  std::string_view prefix;
  std::string_view default_port;
};

constexpr std::array schemes{Scheme{"http://", ":80"}, Scheme{"https://", ":443"}};

bool is_authority(std::string_view text) {
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz0123456789.-_:[]";
  return !text.empty() && text.find_first_not_of(letters) == std::string_view::npos;
}

}  // namespace

std::optional<std::string> origin_of(std::string_view url) {
  if (url.ends_with('/')) {
    url.remove_suffix(1);
  }
  std::string origin = lower_case(url);
  for (const auto& [prefix, default_port] : schemes) {
    if (origin.starts_with(prefix) && is_authority(origin.substr(prefix.size()))) {
      if (origin.ends_with(default_port)) {
        origin.resize(origin.size() - default_port.size());
      }
      return origin;
    }
  }
  return std::nullopt;
}

bool is_own_origin(std::string_view origin, std::string_view host, std::string_view public_url) {
  const auto page = origin_of(origin);
  if (!page) {
    return false;
  }
  // A proxy may have ended TLS, so the scheme is the page's own.
  const std::string scheme = page->substr(0, page->find(':'));
  return *page == public_url || page == origin_of(scheme + "://" + std::string{host});
}

std::string content_security_policy(std::string_view host, std::string_view public_url) {
  std::string policy =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
      "media-src 'self' data: blob:; font-src 'self'; base-uri 'none'; form-action 'self'; "
      "frame-ancestors 'none'; connect-src 'self'";
  // Older Safari does not count a WebSocket as 'self'. A policy cannot name an IPv6 address.
  const auto allow_socket = [&](std::string_view authority) {
    if (is_authority(authority) && !authority.starts_with('[')) {
      policy.append(" ws://").append(authority).append(" wss://").append(authority);
    }
  };
  const std::string asked = lower_case(host);
  allow_socket(asked);
  if (const auto named = public_url.substr(public_url.rfind('/') + 1); named != asked) {
    allow_socket(named);
  }
  return policy;
}

}  // namespace livingboard
