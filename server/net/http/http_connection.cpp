#include "net/http/http_connection.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <utility>

#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "common/fault.hpp"
#include "net/address/caller.hpp"
#include "net/socket/socket_connection.hpp"

namespace livingboard {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;

using WireRequest = http::request<http::string_body>;
using WireResponse = http::response<http::span_body<const char>>;

constexpr std::uint32_t max_header_bytes = 8 * kibibyte;
constexpr Duration linger_time = std::chrono::seconds{1};
/// A replay may be longer than a connection's unsent limit. All such answers share this many.
constexpr std::size_t unsent_limits_for_long_answers = 128;
/// Game files under way share room for this many of the longest.
constexpr std::size_t files_at_once = 4;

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

/// The result points into `response`.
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

HttpResponse refusal_of_unreadable(IoError error) {
  if (error == http::error::body_limit) {
    return refusal({ErrorCode::too_large, "body"});
  }
  if (error == http::error::header_limit || error == http::error::buffer_overflow) {
    return refusal({ErrorCode::too_large, "headers"}, HttpStatus::headers_too_large);
  }
  if (error == asio::error::operation_aborted) {
    return refusal({ErrorCode::bad_message, "timeout"}, HttpStatus::request_timeout);
  }
  return refusal({ErrorCode::bad_message, "http"});
}

class HttpConnection final : public Patrolled, public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(TcpSocket socket, const IpAddress& peer, Services& services, Site& site)
      : socket_(std::move(socket)), peer_(peer), services_(services), site_(site) {}

  void start() {
    enter(Stage::reading, limits().request_time);
    read_request();
  }

  void check(Instant now) override {
    if (stage_ == Stage::resting && parser_->got_some()) {
      enter(Stage::reading, limits().request_time);
    }
    if (stage_ == Stage::answering || now < deadline_) {
      return;
    }
    if (stage_ == Stage::reading) {
      IoError ignored;
      socket_.cancel(ignored);
    } else {
      close_quietly(socket_);
    }
  }

  void wind_down() override {
    may_continue_ = false;
    if (stage_ == Stage::reading || stage_ == Stage::resting) {
      close_quietly(socket_);
    }
  }

 private:
  /// A connection rests between requests. The next one's time runs once it is seen to have begun.
  enum class Stage : std::uint8_t { reading, answering, writing, resting, lingering };

  const TransportLimits& limits() const { return services_.options.limits; }

  void enter(Stage stage, Duration time) {
    stage_ = stage;
    deadline_ = steady_now() + time;
  }

  void read_request() {
    parser_.emplace();
    parser_->header_limit(max_header_bytes);
    parser_->body_limit(std::max(limits().body_bytes, limits().replay_bytes));
    read();
  }

  void read() {
    http::async_read_some(socket_, buffer_, *parser_,
                          beast::bind_front_handler(&HttpConnection::on_read, shared_from_this()));
  }

  void on_read(IoError error, std::size_t /*bytes*/) {
    if (error) {
      if (parser_->got_some()) {
        refuse_and_close(refusal_of_unreadable(error));
      }
    } else if (parser_->get().count(http::field::transfer_encoding) > 0) {
      // No client of ours needs it, and a proxy might see the body end elsewhere than we do.
      refuse_and_close(refusal({ErrorCode::bad_message, "transfer_encoding"}));
    } else if (const Status room = make_room_for_body(); !room) {
      refuse_and_close(refusal(room.error()));
    } else if (!parser_->is_done()) {
      read();
    } else if (!contain_faults([this] { dispatch(parser_->get()); })) {
      release_upload();
      close_quietly(socket_);
    }
  }

  /// Only a game file may be longer than other bodies. The parser has read none of it yet.
  Status make_room_for_body() {
    const std::size_t size = parser_->is_header_done() ? parser_->content_length().value_or(0) : 0;
    if (size == 0 || upload_bytes_ > 0) {
      return Done{};
    }
    const bool is_file = parse_route(parser_->get().target()).kind == RouteKind::game_file;
    if (size > (is_file ? limits().replay_bytes : limits().body_bytes)) {
      return Error{ErrorCode::too_large, "body"};
    }
    if (is_file && services_.upload_bytes + size > files_at_once * limits().replay_bytes) {
      return Error{ErrorCode::server_full, "files"};
    }
    upload_bytes_ = is_file ? size : 0;
    services_.upload_bytes += upload_bytes_;
    return Done{};
  }

  void release_upload() {
    services_.upload_bytes -= std::exchange(upload_bytes_, 0);
    std::string{}.swap(parser_->get().body());
  }

  void dispatch(const WireRequest& wire) {
    const HttpRequest request = from_wire(wire);
    Caller caller = identify_caller(peer_, forwarded_for(wire), services_.options.trusted_proxies);
    if (auto code = site_.socket_room(request)) {
      serve_socket(std::move(socket_), wire, std::move(*code), std::move(caller), services_);
      return;
    }
    stage_ = Stage::answering;
    may_continue_ = may_continue_ && wire.version() == 11 && wire.keep_alive();
    site_.answer(request, caller, [self = shared_from_this()](HttpResponse response) {
      self->write(std::move(response));
    });
  }

  void refuse_and_close(HttpResponse response) {
    may_continue_ = false;
    write(std::move(response));
  }

  /// What an answer takes of the memory that long answers share.
  std::size_t share_of(const HttpResponse& response) const {
    return response.body.size() > limits().unsent_bytes ? response.body.size() : 0;
  }

  void write(HttpResponse response) {
    release_upload();
    const std::size_t shared_limit = unsent_limits_for_long_answers * limits().unsent_bytes;
    if (share_of(response) > 0 && services_.long_answer_bytes > shared_limit) {
      response = refusal({ErrorCode::server_full, "unsent"});
    }
    services_.long_answer_bytes += share_of(response);
    if (response.status >= HttpStatus::bad_request) {
      ++services_.counts.refused_requests;
    }
    response_ = std::move(response);
    wire_response_ = to_wire(response_, parser_->get().method() != http::verb::head);
    wire_response_.keep_alive(may_continue_);
    enter(Stage::writing, limits().silence_time);
    http::async_write(socket_, wire_response_,
                      beast::bind_front_handler(&HttpConnection::on_written, shared_from_this()));
  }

  void on_written(IoError error, std::size_t /*bytes*/) {
    wire_response_ = {};
    services_.long_answer_bytes -= share_of(std::exchange(response_, {}));
    if (error) {
      return;
    }
    if (may_continue_) {
      enter(Stage::resting, limits().silence_time);
      read_request();
      return;
    }
    socket_.shutdown(TcpSocket::shutdown_send, error);
    enter(Stage::lingering, linger_time);
    buffer_.clear();
    linger(error, 0);
  }

  /// Closing with input unread would reset the connection, and the client might lose the answer.
  void linger(IoError error, std::size_t /*bytes*/) {
    if (!error) {
      socket_.async_read_some(
          buffer_.prepare(max_header_bytes),
          beast::bind_front_handler(&HttpConnection::linger, shared_from_this()));
    }
  }

  TcpSocket socket_;
  IpAddress peer_;
  Services& services_;
  Site& site_;
  beast::flat_buffer buffer_{std::size_t{2} * max_header_bytes};
  std::optional<http::request_parser<http::string_body>> parser_;
  HttpResponse response_;
  WireResponse wire_response_;
  Stage stage_ = Stage::reading;
  Instant deadline_;
  std::size_t upload_bytes_ = 0;
  bool may_continue_ = true;
};

}  // namespace

void serve_http(TcpSocket socket, const IpAddress& peer, Services& services, Site& site) {
  const auto connection = std::make_shared<HttpConnection>(std::move(socket), peer, services, site);
  services.patrol.add(*connection);
  connection->start();
}

}  // namespace livingboard
