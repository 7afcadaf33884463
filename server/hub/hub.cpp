#include "hub/hub.hpp"

#include "hub/dispatcher.hpp"
#include "hub/doorkeeper.hpp"
#include "hub/replay.hpp"

namespace livingboard {
namespace {

/// A client that is refused for its rate so many times in a row is not listening, and is dropped.
constexpr int max_refusals_in_a_row = 200;

}  // namespace

Hub::Hub(HubSetup setup)
    : store_(setup.store),
      clock_(setup.clock),
      budget_(setup.limits.waiting_bytes),
      context_(std::make_unique<RoomContext>(RoomContext{
          std::move(setup.games), setup.limits, std::move(setup.entropy), std::move(setup.shard)})),
      dispatcher_(std::make_unique<Dispatcher>(*context_, store_, clock_, setup.worker)),
      doorkeeper_(
          std::make_unique<Doorkeeper>(*context_, dispatcher_->directory(), setup.host_key)) {
  dispatcher_->wake_by(clock_.now());
}

Hub::~Hub() = default;

template <class Value>
void Hub::decline(const Reply<Value>& reply, const Error& error) {
  dispatcher_->count_refusal();
  reply(error);
}

void Hub::create_room(std::string_view body, const Caller& caller, Reply<NewRoom> reply) {
  const std::string key = new_secret(context_->entropy);
  const auto entry = dispatcher_->is_shutting_down()
                         ? Error{ErrorCode::not_now}
                         : doorkeeper_->create(body, caller, Digest::of(key), clock_.now());
  if (!entry) {
    decline(reply, entry.error());
    return;
  }
  dispatcher_->dispatch(**entry);
  dispatcher_->ledger().after((*entry)->mark,
                              [reply = std::move(reply), key, code = (*entry)->code] {
                                reply(NewRoom{std::string{code.text()}, key});
                              });
}

void Hub::read_view(std::string_view code, const Caller& caller, Reply<std::string> reply) {
  const auto entry = doorkeeper_->admit(RoomCode::parse(code), caller, {}, clock_.now());
  if (!entry) {
    decline(reply, entry.error());
    return;
  }
  dispatcher_->dispatch(**entry);
  dispatcher_->ledger().after(
      (*entry)->mark, [reply = std::move(reply), view = (*entry)->room->public_view(clock_.now())] {
        reply(view);
      });
}

void Hub::read_replay(std::string_view code, int game, const Caller& caller,
                      Reply<std::string> reply) {
  const auto entry = doorkeeper_->admit(RoomCode::parse(code), caller, {}, clock_.now());
  if (!entry) {
    decline(reply, entry.error());
    return;
  }
  dispatcher_->dispatch(**entry);
  dispatcher_->ledger().after((*entry)->mark,
                              [this, reply = std::move(reply), room = (*entry)->code, game] {
                                const auto frames = store_.frames(room, game);
                                reply(frames ? replay_json(*frames) : frames.error());
                              });
}

void Hub::describe(JsonWriter& json) const {
  json.field("needs_host_key", doorkeeper_->needs_host_key());
  json.key("games").begin_array();
  for (const Rules* const rules : context_->games) {
    json.value(*rules);
  }
  json.end_array().field("times", context_->times);
}

ClientId Hub::attach(std::string_view code, Caller caller, Peer& peer) {
  const ClientId id{++last_client_};
  clients_.emplace(id, Client{std::move(caller), RoomCode::parse(code)});
  dispatcher_->add_peer(id, peer);
  greetings_.emplace_back(clock_.now() + context_->limits.hello_time, id);
  dispatcher_->wake_by(greetings_.front().first);
  return id;
}

void Hub::receive(ClientId client, std::string_view text) {
  meter(client, parse_request(text, context_->limits.nesting));
}

void Hub::refuse(ClientId client, Error error) {
  meter(client, {.command = std::move(error)});
}

void Hub::detach(ClientId client) {
  dispatcher_->remove_peer(client);
  const auto gone = clients_.extract(client);
  if (!gone || !gone.mapped().is_in_room || dispatcher_->is_shutting_down()) {
    return;
  }
  if (auto* const entry = dispatcher_->directory().find(gone.mapped().code.value())) {
    entry->room->disconnect(client, clock_.now());
    dispatcher_->dispatch(*entry);
  }
}

void Hub::tick() {
  dispatcher_->tick();
  drop_the_silent();
}

void Hub::shut_down(std::function<void()> done) {
  for (const auto& [id, client] : clients_) {
    if (!client.is_in_room) {
      dispatcher_->deliver({id, {.own = to_json(Bye{ByeReason::shutdown})}, /*then_close=*/true});
    }
  }
  dispatcher_->shut_down(std::move(done));
}

HubCounts Hub::counts() const {
  return {.rooms = dispatcher_->directory().size(),
          .connections = clients_.size(),
          .rounds = dispatcher_->rounds(),
          .refusals = dispatcher_->refusals(),
          .round_times = dispatcher_->round_times(),
          .commit_times = dispatcher_->ledger().commits(),
          .saving = dispatcher_->ledger().is_saving()};
}

void Hub::meter(ClientId id, Request request) {
  Client& client = clients_.at(id);
  const Limits& limits = context_->limits;
  if (client.bucket.take(limits.messages_per_second, limits.message_burst, clock_.now())) {
    client.refusals_in_a_row = 0;
  } else if (++client.refusals_in_a_row < max_refusals_in_a_row) {
    request.command = Error{ErrorCode::rate_limited};
  } else {
    turn_away(id, {Error{ErrorCode::rate_limited}, request.id}, /*then_close=*/true);
    return;
  }
  handle(id, client, request);
}

void Hub::handle(ClientId id, Client& client, const Request& request) {
  if (dispatcher_->is_shutting_down()) {
    return;
  }
  if (!client.is_in_room) {
    if (const Status status = greet(id, client, request); !status) {
      turn_away(id, {status.error(), request.id}, /*then_close=*/false);
    }
  } else if (auto* const entry = dispatcher_->directory().find(client.code.value())) {
    entry->room->receive(id, request, clock_.now());
    dispatcher_->dispatch(*entry);
  }
}

Status Hub::greet(ClientId id, Client& client, const Request& request) {
  if (!request.command) {
    return request.command.error();
  }
  const auto* const hello = std::get_if<command::Hello>(&*request.command);
  if (hello == nullptr) {
    return Error{ErrorCode::hello_first};
  }
  const auto entry = doorkeeper_->admit(client.code, client.caller, *hello, clock_.now());
  if (!entry) {
    return entry.error();
  }
  Status status =
      (*entry)->room->connect(id, *hello, request.id, client.caller.address, clock_.now());
  client.is_in_room = static_cast<bool>(status);
  dispatcher_->dispatch(**entry);
  return status;
}

void Hub::turn_away(ClientId id, const Refusal& refusal, bool then_close) {
  dispatcher_->count_refusal();
  dispatcher_->deliver({id, {.own = to_json(refusal)}, then_close});
}

void Hub::drop_the_silent() {
  while (!greetings_.empty()) {
    const auto [deadline, id] = greetings_.front();
    if (const auto client = clients_.find(id);
        client != clients_.end() && !client->second.is_in_room) {
      if (deadline > clock_.now()) {
        dispatcher_->wake_by(deadline);
        return;
      }
      turn_away(id, {Error{ErrorCode::hello_first}}, /*then_close=*/true);
    }
    greetings_.pop_front();
  }
}

}  // namespace livingboard
