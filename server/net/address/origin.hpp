#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace livingboard {

/// An http or https URL as browsers write its origin: in lower case, without the default port or
/// the last slash. Empty if it has a path, a query or anything else that an origin has not.
std::optional<std::string> origin_of(std::string_view url);

/// Whether a page from `origin` is one of ours: it came from the `host` that it now asks, or from
/// the public URL.
bool is_own_origin(std::string_view origin, std::string_view host, std::string_view public_url);

/// Lets a page that was asked of `host` reach that host and no other.
std::string content_security_policy(std::string_view host, std::string_view public_url);

}  // namespace livingboard
