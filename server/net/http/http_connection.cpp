#include "net/http/http_connection.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <tuple>
#include <utility>

#include <boost/asio/write.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>

#include "common/parsing.hpp"
#include "net/address/caller.hpp"
#include "net/http/wire.hpp"
#include "net/socket/socket_connection.hpp"

namespace livingboard {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;

constexpr std::uint32_t max_header_bytes = 8 * kibibyte;
constexpr Duration linger_time = std::chrono::seconds{1};

class HttpConnection final : public Patrolled, public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(TcpSocket socket, IpAddress peer, Services& services, Site& site)
      : socket_(std::move(socket)),
        peer_(std::move(peer)),
        services_(services),
        site_(site),
        account_(services.hub.budget(), 2 * longest_body(), [this] { drop(); }) {}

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

  std::size_t longest_body() const {
    return std::max({limits().body_bytes, limits().replay_bytes, limits().saved_room_bytes});
  }

  std::size_t longest_body(RouteKind route) const {
    if (route == RouteKind::saved_room) {
      return limits().saved_room_bytes;
    }
    return route == RouteKind::game_file ? limits().replay_bytes : limits().body_bytes;
  }

  void enter(Stage stage, Duration time) {
    stage_ = stage;
    deadline_ = steady_now() + time;
  }

  void read_request() {
    parser_.emplace();
    parser_->header_limit(max_header_bytes);
    parser_->body_limit(longest_body());
    has_head_ = false;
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
    } else if (parser_->is_header_done() && !std::exchange(has_head_, true)) {
      on_head(parser_->get());
    } else {
      go_on();
    }
  }

  /// The parser has read none of the body yet.
  void on_head(const WireRequest& head) {
    const std::size_t size = parser_->content_length().value_or(0);
    if (head.count(http::field::transfer_encoding) > 0) {
      // No client of ours needs it, and a proxy might see the body end elsewhere than we do.
      refuse_and_close(refusal({ErrorCode::bad_message, "transfer_encoding"}));
    } else if (size > 0 && size > longest_body(parse_route(head.target()).kind)) {
      refuse_and_close(refusal({ErrorCode::too_large, "body"}));
    } else if (size > 0 && head.version() == 11 &&
               beast::iequals(head[http::field::expect], "100-continue")) {
      constexpr std::string_view invitation = "HTTP/1.1 100 Continue\r\n\r\n";
      asio::async_write(socket_, asio::buffer(invitation),
                        beast::bind_front_handler(&HttpConnection::on_read, shared_from_this()));
    } else {
      go_on();
    }
  }

  void go_on() {
    const std::string& body = parser_->get().body();
    if (parser_->is_done()) {
      account_.clear();
      dispatch(parser_->get());
      release_body();
    } else if (body.empty() || account_.add(body.capacity() - account_.held())) {
      read();
    }
  }

  HttpResponse refusal_of_unreadable(IoError error) const {
    if (error == http::error::body_limit) {
      return refusal({ErrorCode::too_large, "body"});
    }
    if (error == http::error::header_limit || error == http::error::buffer_overflow) {
      return asks_for_page()
                 ? too_many_cookies()
                 : refusal({ErrorCode::too_large, "headers"}, HttpStatus::headers_too_large);
    }
    if (error == asio::error::operation_aborted) {
      return refusal({ErrorCode::bad_message, "timeout"}, HttpStatus::request_timeout);
    }
    return refusal({ErrorCode::bad_message, "http"});
  }

  /// Of a head that is too long, the parser may not have taken even the first line.
  bool asks_for_page() const {
    const std::string_view unread{static_cast<const char*>(buffer_.data().data()), buffer_.size()};
    const auto words = split(unread.substr(0, unread.find('\r')), ' ');
    const std::string_view taken = parser_->get().target();
    const std::string_view target = taken.empty() && words.size() > 1 ? words[1] : taken;
    return !target.empty() && !target.starts_with("/api/");
  }

  void release_body() { std::string{}.swap(parser_->get().body()); }

  /// The operation under way fails, and that frees the bytes.
  void drop() {
    ++services_.counts.dropped_connections;
    close_quietly(socket_);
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
    release_body();
    account_.clear();
    write(std::move(response));
  }

  void write(HttpResponse response) {
    if (!account_.add(response.body.size())) {
      return;
    }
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
    // Assigning alone might keep the body's memory.
    std::ignore = std::exchange(response_, {});
    account_.clear();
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
  /// Holds the request's body while that arrives, and then the answer's.
  Budget::Account account_;
  beast::flat_buffer buffer_{std::size_t{2} * max_header_bytes};
  std::optional<http::request_parser<GrowingBody>> parser_;
  HttpResponse response_;
  WireResponse wire_response_;
  Stage stage_ = Stage::reading;
  Instant deadline_;
  bool has_head_ = false;
  bool may_continue_ = true;
};

}  // namespace

void serve_http(TcpSocket socket, const IpAddress& peer, Services& services, Site& site) {
  const auto connection = std::make_shared<HttpConnection>(std::move(socket), peer, services, site);
  services.patrol.add(*connection);
  connection->start();
}

}  // namespace livingboard
