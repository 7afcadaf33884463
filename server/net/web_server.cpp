#include "net/web_server.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include <boost/asio/ip/v6_only.hpp>
#include <spdlog/spdlog.h>

#include "common/fault.hpp"
#include "net/http/http_connection.hpp"
#include "net/http/site.hpp"
#include "net/loop/asio.hpp"
#include "net/services.hpp"
#include "platform/listening_socket.hpp"

namespace livingboard {
namespace {

using asio::ip::tcp;

constexpr Duration accept_retry_time{100};
constexpr Duration accept_warning_time = std::chrono::minutes{1};
/// Left alone, the kernel would hold megabytes for a client that has stopped reading.
constexpr int kernel_send_bytes = 64 * kibibyte;

Duration patrol_period(const TransportLimits& limits) {
  const Duration shortest = std::min(limits.request_time, limits.silence_time / 2);
  return std::clamp(shortest / 4, Duration{1}, Duration{1000});
}

/// Windows denies a port that another program holds to itself, or that Hyper-V has set aside.
bool is_taken(IoError error, std::uint16_t port) {
  constexpr std::uint16_t first_unprivileged = 1024;
  return error == asio::error::address_in_use ||
         (error == asio::error::access_denied && port >= first_unprivileged);
}

std::string listen_failure(IoError error, const WebOptions& options) {
  const std::string port = std::to_string(options.port);
  if (is_taken(error, options.port)) {
    return "Port " + port + " is in use: stop the other program, or choose another with --port.";
  }
  if (error == asio::error::access_denied) {
    return "This user may not listen on port " + port + ": choose one above 1023 with --port.";
  }
  return "Cannot listen on " + options.address.to_string() + " (" + error.message() +
         "): give one of this machine's addresses with --address.";
}

}  // namespace

class WebServer::Listener {
 public:
  Listener(Loop& loop, Hub& hub, const WebOptions& options, Pages pages, GameFiles game_files)
      : services{loop, hub, game_files, options, Patrol{loop, patrol_period(options.limits)}},
        site(services, std::move(pages)),
        acceptor_(loop.context()),
        retry_(loop, [this] { accept(); }) {}

  /// Throws the system's error.
  void listen() {
    WebOptions& options = services.options;
    const tcp::endpoint endpoint{options.address, options.port};
    acceptor_.open(endpoint.protocol());
    platform::prepare_to_listen(acceptor_.native_handle());
    if (!options.address.is_v4()) {
      acceptor_.set_option(asio::ip::v6_only{false});
    }
    acceptor_.bind(endpoint);
    acceptor_.listen();
    options.port = acceptor_.local_endpoint().port();
    accept();
  }

  void close() {
    IoError ignored;
    acceptor_.close(ignored);
  }

  Services services;
  Site site;

 private:
  void accept() {
    acceptor_.async_accept(peer_, [this](IoError error, TcpSocket socket) {
      if (!acceptor_.is_open()) {
        return;
      }
      if (error) {
        back_off(error);
        return;
      }
      // This machine's own connections come from the address to which they go.
      services.is_reached =
          services.is_reached || peer_.address() != socket.local_endpoint(error).address();
      socket.set_option(tcp::no_delay{true}, error);
      socket.set_option(TcpSocket::send_buffer_size{kernel_send_bytes}, error);
      contain_faults(
          [&] { serve_http(std::move(socket), unmapped(peer_.address()), services, site); });
      accept();
    });
  }

  /// With no descriptor left, an accept fails at once, so trying again at once would spin.
  void back_off(IoError error) {
    const Instant now = steady_now();
    ++services.counts.failed_accepts;
    if (now >= next_warning_) {
      spdlog::warn("Cannot accept new connections for now: {}", error.message());
      next_warning_ = now + accept_warning_time;
    }
    retry_.set(now + accept_retry_time);
  }

  asio::basic_socket_acceptor<tcp, Executor> acceptor_;
  tcp::endpoint peer_;
  Alarm retry_;
  Instant next_warning_;
};

WebServer::WebServer(Loop& loop, Hub& hub, const WebOptions& options, Pages pages,
                     GameFiles game_files)
    : listener_(std::make_unique<Listener>(loop, hub, options, std::move(pages), game_files)) {}

WebServer::~WebServer() = default;

Result<Done, std::string> WebServer::listen() {
  for (WebOptions& options = listener_->services.options;; ++options.port) {
    try {
      listener_->listen();
      return Done{};
    } catch (const boost::system::system_error& failure) {
      const bool has_next =
          options.finds_port && options.port < std::numeric_limits<std::uint16_t>::max();
      if (!has_next || !is_taken(failure.code(), options.port)) {
        return listen_failure(failure.code(), options);
      }
      listener_->close();
    }
  }
}

std::uint16_t WebServer::port() const {
  return listener_->services.options.port;
}

std::vector<std::string> WebServer::addresses() const {
  return listener_->site.addresses();
}

void WebServer::begin_stopping() {
  listener_->services.is_stopping = true;
}

void WebServer::wind_down() {
  listener_->close();
  listener_->services.patrol.wind_down();
}

bool WebServer::has_connections() const {
  return !listener_->services.patrol.empty();
}

}  // namespace livingboard
