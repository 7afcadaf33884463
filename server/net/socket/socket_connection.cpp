#include "net/socket/socket_connection.hpp"

#include <array>
#include <memory>
#include <utility>

#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <boost/beast/websocket/teardown.hpp>

#include "common/fault.hpp"
#include "net/socket/eager_socket.hpp"
#include "net/socket/text_frame.hpp"

namespace livingboard {

/// Beast finds this by its name, at the end of the closing handshake.
template <class Handler>
void async_teardown(boost::beast::role_type role, EagerSocket& socket, Handler&& handler) {
  boost::beast::websocket::async_teardown(role, socket.next_layer(),
                                          std::forward<Handler>(handler));
}

namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;

constexpr Duration closing_time = std::chrono::seconds{2};

/// Lives as long as one of its operations is under way. A read always is until the connection ends,
/// and the failure of that read tells the hub.
class SocketConnection final : public Peer,
                               public Patrolled,
                               public std::enable_shared_from_this<SocketConnection> {
 public:
  SocketConnection(TcpSocket socket, Services& services)
      : stream_(std::move(socket), services.hub.budget(), services.options.limits.unsent_bytes,
                [this] { drop(); }),
        services_(services),
        gathering_(services.hub.budget(), limits().message_bytes, [this] { drop(); }) {
    // Beast would close on a long message. `take_part` refuses it, and the connection goes on.
    stream_.read_message_max(0);
    stream_.control_callback([this](websocket::frame_type type, beast::string_view /*payload*/) {
      hear();
      if (type == websocket::frame_type::close) {
        begin_closing();
      }
    });
  }

  /// An exception may have destroyed the read, and the hub must not be left with this peer.
  ~SocketConnection() override {
    if (is_linked()) {
      contain_faults([this] { leave_hub(); });
    }
  }

  void accept(const WireRequest& request, std::string code, Caller caller) {
    deadline_ = steady_now() + limits().request_time;
    stream_.async_accept(request, [self = shared_from_this(), code = std::move(code),
                                   caller = std::move(caller)](IoError error) {
      if (!error) {
        self->open(code, caller);
      }
    });
  }

  void prefetch() const override {
    if (is_open()) {
      stream_.next_layer().prefetch();
    }
  }
  void send(Message message) override { write(message); }
  void send_both(Message first, Message second) override { write(first, second); }

  void close() override {
    if (stage_ != Stage::open) {
      return;
    }
    begin_closing();
    if (stream_.is_open()) {
      using Code = websocket::close_code;
      stream_.async_close(services_.is_stopping ? Code::going_away : Code::normal,
                          [self = shared_from_this()](IoError) { self->end(); });
    }
  }

  void check(Instant now) override {
    const Duration patience = limits().silence_time;
    const bool is_stuck = now - stream_.next_layer().stuck_since().value_or(now) >= patience;
    if (is_due(deadline_, now) || is_stuck || now - heard_at_ >= patience) {
      drop();
    } else if (stage_ == Stage::open && now - heard_at_ >= patience / 2) {
      ping();
    }
  }

  void wind_down() override { close(); }

 private:
  enum class Stage : std::uint8_t { handshake, open, closing, ended };

  const TransportLimits& limits() const { return services_.options.limits; }
  bool is_open() const { return stage_ == Stage::open && stream_.is_open(); }

  void open(std::string_view code, const Caller& caller) {
    stage_ = Stage::open;
    deadline_.reset();
    client_ = services_.hub.attach(code, caller, *this);
    read();
  }

  void write(const auto&... messages) {
    if (!is_open()) {
      return;
    }
    services_.frame.clear();
    (add_text_frame(messages, services_.frame), ...);
    if (stream_.next_layer().write(services_.frame)) {
      end();
    }
  }

  void hear() {
    heard_at_ = steady_now();
    was_pinged_ = false;
  }

  void read() {
    stream_.async_read_some(
        asio::buffer(part_),
        beast::bind_front_handler(&SocketConnection::on_read, shared_from_this()));
  }

  void on_read(IoError error, std::size_t bytes) {
    if (error) {
      leave_hub();
      return;
    }
    hear();
    if (stage_ == Stage::open && !contain_faults([&] { take_part({part_.data(), bytes}); })) {
      end();
    }
    read();
  }

  void leave_hub() {
    end();
    if (client_ != ClientId{}) {
      services_.hub.detach(std::exchange(client_, {}));
    }
  }

  void take_part(std::string_view part) {
    const bool is_last = stream_.is_message_done();
    const bool was_refused = message_bytes_ > limits().message_bytes;
    message_bytes_ += part.size();
    const bool is_too_large = message_bytes_ > limits().message_bytes;
    if (is_last) {
      message_bytes_ = 0;
      deadline_.reset();
    } else if (!deadline_) {
      deadline_ = heard_at_ + limits().request_time;
    }

    if (is_too_large) {
      take_gathered();
      if (!was_refused) {
        services_.hub.refuse(client_, {ErrorCode::too_large, "message"});
      }
    } else if (!is_last) {
      gathered_ += gathering_.add(part.size()) ? part : "";
    } else if (gathered_.empty()) {
      deliver(part);
    } else {
      deliver(take_gathered().append(part));
    }
  }

  std::string take_gathered() {
    gathering_.clear();
    return std::exchange(gathered_, {});
  }

  void deliver(std::string_view message) {
    if (stream_.got_text()) {
      services_.hub.receive(client_, message);
    } else {
      services_.hub.refuse(client_, {ErrorCode::bad_message, "binary"});
    }
  }

  void ping() {
    if (was_pinged_ || is_pinging_) {
      return;
    }
    was_pinged_ = true;
    is_pinging_ = true;
    stream_.async_ping({}, [self = shared_from_this()](IoError) { self->is_pinging_ = false; });
  }

  void begin_closing() {
    if (stage_ == Stage::open) {
      stage_ = Stage::closing;
      deadline_ = steady_now() + closing_time;
    }
  }

  void drop() {
    if (stage_ != Stage::ended) {
      ++services_.counts.dropped_connections;
      end();
    }
  }

  void end() {
    stage_ = Stage::ended;
    close_quietly(stream_.next_layer().next_layer());
  }

  websocket::stream<EagerSocket, /*deflateSupported=*/false> stream_;
  Services& services_;
  ClientId client_{};
  Stage stage_ = Stage::handshake;
  /// For the handshake, for the rest of a message, or for closing.
  Deadline deadline_;

  Instant heard_at_ = steady_now();
  bool was_pinged_ = false;
  bool is_pinging_ = false;

  /// Most commands fit in one part, and go to the hub without a copy.
  std::array<char, 256> part_{};
  std::string gathered_;
  Budget::Account gathering_;
  std::size_t message_bytes_ = 0;
};

}  // namespace

void serve_socket(TcpSocket socket, const WireRequest& request, std::string code, Caller caller,
                  Services& services) {
  const auto connection = std::make_shared<SocketConnection>(std::move(socket), services);
  services.patrol.add(*connection);
  connection->accept(request, std::move(code), std::move(caller));
}

}  // namespace livingboard
