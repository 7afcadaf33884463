#pragma once

// HTTP as plain values, so that the routes need no Beast.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/error.hpp"

namespace livingboard {

/// HEAD counts as `get`.
enum class Method : std::uint8_t { get, post, other };

/// Valid only during the call that it is passed to. A header that is absent is empty.
struct HttpRequest {
  Method method = Method::get;
  std::string_view target;
  std::string_view host;
  std::optional<std::string_view> origin;
  std::string_view session;
  std::string_view accept_encoding;
  std::string_view if_none_match;
  std::string_view body;
  bool wants_socket = false;
};

enum class HttpStatus : std::uint16_t {
  ok = 200,
  created = 201,
  no_content = 204,
  found = 302,
  not_modified = 304,
  bad_request = 400,
  forbidden = 403,
  not_found = 404,
  method_not_allowed = 405,
  request_timeout = 408,
  gone = 410,
  content_too_large = 413,
  upgrade_required = 426,
  too_many_requests = 429,
  headers_too_large = 431,
  server_error = 500,
  unavailable = 503,
};

struct HttpResponse {
  HttpStatus status = HttpStatus::ok;
  std::string_view content_type;
  std::string body;
  /// Sent in place of `body` without a copy: a page, which outlives every connection.
  std::string_view lasting_body;
  std::string_view cache_control = "no-store";
  std::vector<std::pair<std::string_view, std::string>> headers;
};

/// Called once, at once or later. It never calls back.
using Respond = std::function<void(HttpResponse)>;

HttpResponse json_response(HttpStatus status, std::string json);

/// An `error` message, under the status that suits its code.
HttpResponse refusal(const Error& error);
HttpResponse refusal(const Error& error, HttpStatus status);

/// For a browser whose headers are too long for it to get any page of ours.
HttpResponse too_many_cookies();

}  // namespace livingboard
