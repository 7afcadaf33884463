#include "net/http/wire.hpp"

#include <array>
#include <utility>

#include <boost/beast/websocket/rfc6455.hpp>

namespace livingboard {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;

constexpr auto security_headers = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Referrer-Policy", "same-origin"},
    {"X-Content-Type-Options", "nosniff"},
    {"X-Frame-Options", "DENY"},
});

Method method_of(http::verb verb) {
  if (verb == http::verb::get || verb == http::verb::head) {
    return Method::get;
  }
  return verb == http::verb::post ? Method::post : Method::other;
}

}  // namespace

HttpRequest from_wire(const WireRequest& wire) {
  HttpRequest request{.method = method_of(wire.method()),
                      .target = wire.target(),
                      .host = wire[http::field::host],
                      .session = wire["X-Session"],
                      .accept_encoding = wire[http::field::accept_encoding],
                      .if_none_match = wire[http::field::if_none_match],
                      .body = wire.body(),
                      .wants_socket = beast::websocket::is_upgrade(wire)};
  if (wire.count(http::field::origin) > 0) {
    request.origin = wire[http::field::origin];
  }
  return request;
}

/// A proxy may add a line of its own after one that the client made up, so all lines count.
std::string forwarded_for(const WireRequest& wire) {
  std::string hops;
  for (auto [line, end] = wire.equal_range("X-Forwarded-For"); line != end; ++line) {
    hops.append(line->value()).append(",");
  }
  return hops;
}

WireResponse to_wire(const HttpResponse& response, bool with_body) {
  WireResponse wire;
  wire.result(to_number(response.status));
  for (const auto& [name, value] : security_headers) {
    wire.set(name, value);
  }
  for (const auto& [name, value] : response.headers) {
    wire.set(name, value);
  }
  wire.set(http::field::cache_control, response.cache_control);
  if (response.status != HttpStatus::no_content && response.status != HttpStatus::not_modified) {
    const std::string_view body = response.body.empty() ? response.lasting_body : response.body;
    wire.set(http::field::content_type, response.content_type);
    wire.content_length(body.size());
    wire.body() = {body.data(), with_body ? body.size() : 0};
  }
  return wire;
}

}  // namespace livingboard
