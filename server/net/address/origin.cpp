#include "net/address/origin.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/url/parse.hpp>

#include "common/parsing.hpp"

namespace livingboard {
namespace {

/// URLs allow more in a host, such as the semicolon that would end a policy's rule.
bool is_plain(std::string_view authority) {
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz0123456789.-_:[]";
  return !authority.empty() && authority.find_first_not_of(letters) == std::string_view::npos;
}

}  // namespace

std::optional<Origin> Origin::parse(std::string_view url) {
  // Boost 1.81 would end the host 10.0.0.7.example.org after its figures, unless they are escaped.
  const std::string escaped = boost::replace_first_copy(lower_case(url), ".", "%2e");
  const auto parts = boost::urls::parse_uri(escaped);
  if (!parts || parts->has_userinfo() || !parts->encoded_segments().empty() || parts->has_query() ||
      parts->has_fragment()) {
    return std::nullopt;
  }
  const std::string scheme = parts->scheme();
  const int usual_port = scheme == "https" ? 443 : 80;
  const int port = parts->has_port() ? parse_count(parts->port()).value_or(0) : usual_port;
  const bool is_disguised = url.find('%') != std::string_view::npos;
  if ((scheme != "http" && scheme != "https") || !is_plain(parts->host()) || is_disguised ||
      port < 1 || port > UINT16_MAX) {
    return std::nullopt;
  }
  return Origin{
      .scheme = scheme,
      .host = parts->host_address(),
      .port = static_cast<std::uint16_t>(port),
      .authority = parts->host() + (port == usual_port ? "" : ':' + std::to_string(port))};
}

std::optional<std::string> origin_of(std::string_view url) {
  const auto origin = Origin::parse(url);
  return origin ? std::optional{origin->scheme + "://" + origin->authority} : std::nullopt;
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
    if (is_plain(authority) && !authority.starts_with('[')) {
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
