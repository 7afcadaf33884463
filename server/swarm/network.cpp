#include "swarm/network.hpp"

#include <deque>
#include <utility>

#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/stream.hpp>

namespace livingboard::swarm {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;

using asio::ip::tcp;
using beast::error_code;
using TcpSocket = asio::basic_stream_socket<tcp, asio::io_context::executor_type>;

/// Where the server is. Its name is looked up once.
struct Destination {
  std::string authority;
  tcp::resolver::results_type endpoints;
  error_code lookup_error;

  void connect(TcpSocket& socket, std::function<void(error_code)> done) const {
    asio::async_connect(socket, endpoints,
                        [this, done = std::move(done)](error_code error, const tcp::endpoint&) {
                          done(lookup_error ? lookup_error : error);
                        });
  }
};

namespace {

constexpr Duration answer_time = std::chrono::seconds{10};

class Exchange final : public std::enable_shared_from_this<Exchange> {
 public:
  Exchange(asio::io_context& context, http::request<http::string_body> request,
           Network::HttpReply reply)
      : socket_(context), request_(std::move(request)), reply_(std::move(reply)) {}

  void start(const Destination& server) {
    server.connect(socket_, beast::bind_front_handler(&Exchange::on_connected, shared_from_this()));
  }

  void give_up() {
    error_code ignored;
    socket_.close(ignored);
  }

 private:
  void on_connected(error_code error) {
    if (error) {
      finish(error, 0);
      return;
    }
    http::async_write(socket_, request_,
                      beast::bind_front_handler(&Exchange::on_written, shared_from_this()));
  }

  void on_written(error_code error, std::size_t bytes) {
    if (error) {
      finish(error, bytes);
      return;
    }
    http::async_read(socket_, buffer_, response_,
                     beast::bind_front_handler(&Exchange::finish, shared_from_this()));
  }

  void finish(error_code error, std::size_t /*bytes*/) {
    if (error) {
      reply_(error == asio::error::operation_aborted ? "Timed out" : error.message());
    } else {
      reply_(HttpAnswer{response_.result_int(), std::move(response_.body())});
    }
  }

  TcpSocket socket_;
  http::request<http::string_body> request_;
  http::response<http::string_body> response_;
  beast::flat_buffer buffer_;
  Network::HttpReply reply_;
};

class WebSocket final : public Socket, public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(asio::io_context& context, SocketEvents events)
      : stream_(context), events_(std::move(events)) {}

  void start(const Destination& server, std::string path) {
    server.connect(stream_.next_layer(),
                   [self = shared_from_this(), &server, path = std::move(path)](error_code error) {
                     self->on_connected(server.authority, path, error);
                   });
  }

  void send(std::string text) override {
    outbox_.push_back(std::move(text));
    if (outbox_.size() == 1) {
      write();
    }
  }

  void close() override {
    is_closed_ = true;
    error_code ignored;
    stream_.next_layer().close(ignored);
  }

 private:
  /// Reports the first failure, and says whether the socket is still in use.
  bool survives(error_code error) {
    if (error && !is_closed_) {
      close();
      events_.closed();
    }
    return !is_closed_;
  }

  void on_connected(const std::string& host, const std::string& path, error_code error) {
    if (survives(error)) {
      stream_.next_layer().set_option(tcp::no_delay{true}, error);
      stream_.async_handshake(host, path,
                              beast::bind_front_handler(&WebSocket::on_open, shared_from_this()));
    }
  }

  void on_open(error_code error) {
    if (survives(error)) {
      events_.opened();
      read();
    }
  }

  void read() {
    inbox_.clear();
    stream_.async_read(inbox_, beast::bind_front_handler(&WebSocket::on_read, shared_from_this()));
  }

  void on_read(error_code error, std::size_t bytes) {
    if (survives(error)) {
      events_.received({static_cast<const char*>(inbox_.data().data()), bytes});
      read();
    }
  }

  void write() {
    stream_.async_write(asio::buffer(outbox_.front()),
                        beast::bind_front_handler(&WebSocket::on_written, shared_from_this()));
  }

  void on_written(error_code error, std::size_t /*bytes*/) {
    outbox_.pop_front();
    if (survives(error) && !outbox_.empty()) {
      write();
    }
  }

  beast::websocket::stream<TcpSocket, /*deflateSupported=*/false> stream_;
  SocketEvents events_;
  beast::flat_buffer inbox_;
  std::deque<std::string> outbox_;
  bool is_closed_ = false;
};

}  // namespace

struct Network::Parts {
  asio::io_context context{1};
  Destination server;
};

Network::Network(const Origin& server) : parts_(std::make_unique<Parts>()) {
  Destination& destination = parts_->server;
  destination.authority = server.authority;
  destination.endpoints = tcp::resolver{parts_->context}.resolve(
      server.host, std::to_string(server.port), tcp::resolver::numeric_service,
      destination.lookup_error);
}

Network::~Network() = default;

void Network::run() {
  parts_->context.run();
}

void Network::stop() {
  parts_->context.stop();
}

void Network::after(Duration wait, std::function<void()> task) {
  const auto timer = std::make_shared<asio::steady_timer>(parts_->context, wait);
  timer->async_wait([timer, task = std::move(task)](error_code) { task(); });
}

void Network::request(const std::string& path, std::string body, HttpReply reply) {
  http::request<http::string_body> request{body.empty() ? http::verb::get : http::verb::post, path,
                                           11, std::move(body)};
  request.set(http::field::host, parts_->server.authority);
  request.set(http::field::content_type, "application/json");
  request.keep_alive(false);
  request.prepare_payload();

  const auto exchange =
      std::make_shared<Exchange>(parts_->context, std::move(request), std::move(reply));
  exchange->start(parts_->server);
  after(answer_time, [weak = std::weak_ptr{exchange}] {
    if (const auto unfinished = weak.lock()) {
      unfinished->give_up();
    }
  });
}

std::shared_ptr<Socket> Network::open_socket(std::string path, SocketEvents events) {
  auto socket = std::make_shared<WebSocket>(parts_->context, std::move(events));
  socket->start(parts_->server, std::move(path));
  return socket;
}

}  // namespace livingboard::swarm
