#include "net/http/polling.hpp"

#include <optional>
#include <utility>

#include "common/json_writer.hpp"
#include "common/secret.hpp"
#include "protocol/room_code.hpp"

namespace livingboard {

class Polling::Session final : public Peer,
                               public Patrolled,
                               public std::enable_shared_from_this<Session> {
 public:
  Session(Polling& owner, std::string digest, std::string_view code)
      : owner_(owner),
        services_(owner.services_),
        digest_(std::move(digest)),
        room_(RoomCode::parse(code)),
        account_(services_.hub.budget(), limits().unsent_bytes, [this] { drop(); }),
        deadline_(steady_now() + limits().request_time) {}

  void attach(std::string_view code, const Caller& caller) {
    client_ = services_.hub.attach(code, caller, *this);
    services_.patrol.add(*this);
    take_place();
  }

  bool serves(std::string_view code) const {
    return stage_ != Stage::ended && room_ == RoomCode::parse(code);
  }

  /// False if the session takes no more commands.
  bool take_command(std::string_view text) {
    if (stage_ != Stage::open) {
      return false;
    }
    if (text.size() > limits().message_bytes) {
      services_.hub.refuse(client_, {ErrorCode::too_large, "message"});
    } else {
      services_.hub.receive(client_, text);
    }
    take_place();
    return true;
  }

  void await_messages(Respond respond) {
    if (waiting_) {
      answer({});
    }
    waiting_ = std::move(respond);
    take_place();
    deadline_ = steady_now() + limits().silence_time / 2;
    flush();
  }

  void send(Message message) override {
    if (stage_ != Stage::open || !account_.add(message.size())) {
      return;
    }
    if (unsent_.empty()) {
      flush_soon();
    } else {
      unsent_ += ',';
    }
    unsent_ += message.text();
  }

  void close() override {
    if (stage_ == Stage::open) {
      stage_ = Stage::closing;
      flush_soon();
    }
  }

  void check(Instant now) override {
    if (now < deadline_ || stage_ == Stage::ended) {
      return;
    }
    if (waiting_) {
      answer({});
    } else {
      drop();
    }
  }

  void wind_down() override {
    flush();
    end();
  }

  void drop() {
    ++services_.counts.dropped_connections;
    end();
  }

 private:
  /// A closing session lasts until its last messages are fetched.
  enum class Stage : std::uint8_t { open, closing, ended };

  const TransportLimits& limits() const { return services_.options.limits; }

  /// Waits until the hub has said all that it has to say, so that one answer carries it.
  void flush_soon() {
    services_.loop.post([self = shared_from_this()] { self->flush(); });
  }

  void flush() {
    if (waiting_ && !unsent_.empty()) {
      answer(take_unsent());
    }
    if (stage_ == Stage::closing && unsent_.empty()) {
      end();
    }
  }

  std::string take_unsent() {
    account_.clear();
    return std::exchange(unsent_, {});
  }

  void answer(const std::string& messages) {
    deadline_ = steady_now() + limits().request_time;
    std::exchange(waiting_, {})(json_response(HttpStatus::ok, '[' + messages + ']'));
  }

  /// It calls nobody before a later task, so it may run in the middle of anything.
  void end() {
    if (std::exchange(stage_, Stage::ended) == Stage::ended) {
      return;
    }
    take_unsent();
    stand_in(nullptr);
    services_.loop.post([self = shared_from_this()] {
      self->services_.hub.detach(self->client_);
      if (self->waiting_) {
        std::exchange(self->waiting_, {})(refusal({ErrorCode::session_gone}));
      }
    });
    owner_.sessions_.erase(digest_);
  }

  void take_place() {
    const Hub& hub = services_.hub;
    if (stage_ == Stage::ended || hub.has_proved(client_)) {
      stand_in(nullptr);
    } else {
      stand_in(hub.is_in_room(client_) ? &owner_.onlookers_ : &owner_.strangers_);
    }
  }

  void stand_in(Queue* queue) {
    if (queue == queue_) {
      return;
    }
    if (queue_ != nullptr) {
      std::exchange(queue_, nullptr)->erase(place_);
    }
    if (queue != nullptr) {
      place_ = queue->insert(queue->end(), this);
      queue_ = queue;
    }
  }

  Polling& owner_;
  Services& services_;
  std::string digest_;
  std::optional<RoomCode> room_;
  Stage stage_ = Stage::open;
  /// Messages with commas between them.
  std::string unsent_;
  Budget::Account account_;
  Respond waiting_;
  /// When the waiting request is answered empty or, without one, the client is given up.
  Instant deadline_;
  ClientId client_{};
  /// Null for a session that never makes way.
  Queue* queue_ = nullptr;
  Queue::iterator place_;
};

HttpResponse Polling::open(std::string_view code, const Caller& caller) {
  if (sessions_.size() >= services_.options.limits.poll_sessions) {
    // The longer queue pays, so that a flood of either kind cannot push out the other.
    const Queue& longer = onlookers_.size() > strangers_.size() ? onlookers_ : strangers_;
    if (longer.empty()) {
      return refusal({ErrorCode::server_full, "poll_sessions"});
    }
    longer.front()->drop();
  }
  const std::string secret = new_secret(system_entropy);
  const std::string digest = Digest::of(secret).hex();
  const auto session = std::make_shared<Session>(*this, digest, code);
  sessions_.emplace(digest, session);
  session->attach(code, caller);
  return json_response(HttpStatus::created,
                       JsonWriter{}.begin_object().field("session", secret).end_object().take());
}

HttpResponse Polling::send(std::string_view code, const HttpRequest& request) {
  Session* const session = find(code, request);
  if (session == nullptr || !session->take_command(request.body)) {
    return refusal({ErrorCode::session_gone});
  }
  return {.status = HttpStatus::no_content};
}

void Polling::receive(std::string_view code, const HttpRequest& request, Respond respond) {
  if (Session* const session = find(code, request)) {
    session->await_messages(std::move(respond));
  } else {
    respond(refusal({ErrorCode::session_gone}));
  }
}

Polling::Session* Polling::find(std::string_view code, const HttpRequest& request) const {
  const auto found = sessions_.find(Digest::of(request.session).hex());
  return found != sessions_.end() && found->second->serves(code) ? found->second.get() : nullptr;
}

}  // namespace livingboard
