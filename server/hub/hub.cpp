#include "hub/hub.hpp"

#include <algorithm>
#include <utility>

#include "common/fault.hpp"
#include "hub/admission.hpp"
#include "hub/bot_queue.hpp"
#include "hub/directory.hpp"
#include "hub/expiry.hpp"
#include "hub/outbox.hpp"

namespace livingboard {
namespace {

/// A client that is refused for its rate so many times in a row is not listening, and is dropped.
constexpr int max_refusals_in_a_row = 200;
/// For the messages that one room's commands cause: five commands a second before 2,000 watchers.
constexpr Rate room_rate{.per_second = 10'000, .burst = 200'000};

/// While a game runs the hub wakes this often, so a much longer gap means that it was stopped.
constexpr Duration heartbeat = std::chrono::seconds{1};
constexpr Duration longest_gap = std::chrono::seconds{5};

/// Whether a room that has run out of something still takes this command.
bool costs_nothing(const command::Any& any) {
  const auto* const order = std::get_if<command::ForReferee>(&any);
  return std::holds_alternative<command::Ping>(any) ||
         (order != nullptr && std::holds_alternative<command::DeleteRoom>(*order));
}

}  // namespace

Hub::Hub(HubSetup setup)
    : clock_(setup.clock),
      reader_(setup.reader),
      budget_(setup.limits.waiting_bytes),
      ledger_(setup.store, clock_, budget_, [this] { after_commit(); }),
      replays_(setup.store, ledger_, setup.reader, budget_.limit() - ledger_.max_bytes()),
      context_(std::make_unique<RoomContext>(RoomContext{
          std::move(setup.games), setup.limits, std::move(setup.entropy), std::move(setup.shard)})),
      directory_(std::make_unique<Directory>(*context_, ledger_, connections_)),
      admission_(std::make_unique<Admission>(*context_, *directory_, setup.host_key)),
      expiry_(std::make_unique<Expiry>(setup.store, ledger_, *directory_, context_->limits)),
      outbox_(std::make_unique<Outbox>(connections_, ledger_, budget_,
                                       [this] { wake_by(clock_.now()); })),
      bots_(std::make_unique<BotQueue>(
          setup.worker, *directory_,
          [this](RoomCode code, const auto& call) { with_room(code, call); })) {
  wake_by(clock_.now());
}

Hub::~Hub() = default;

template <class Call>
std::size_t Hub::with_room(RoomCode code, const Call& call) {
  const Instant time = now();
  Room* const room = directory_->find_to_change(code);
  if (room == nullptr) {
    return 0;
  }
  std::size_t messages = 0;
  const bool is_sound = contain_faults([&] {
    room->set_saving(ledger_.is_saving(), time);
    call(*room, time);
    if (ledger_.is_full_for(code)) {
      room->interrupt(time);
    }
    RoomOutput output = room->take_output();
    messages = output.deliveries.size();
    ledger_.add(code, std::move(output.records));
    directory_->update(code, time);
    dispatch(code, std::move(output), time);
  });
  if (!is_sound) {
    // The room may be half changed. Its clients come back to its last records, as after a crash.
    directory_->discard(code);
    connections_.close_room(code);
  }
  set_alarm();
  return messages;
}

void Hub::dispatch(RoomCode code, RoomOutput output, Instant time) {
  counts_.rounds += output.rounds;
  counts_.refusals += output.refusals;
  outbox_->send(code, std::move(output.deliveries));
  for (int round = 0; round < output.rounds; ++round) {
    outbox_->after_stored(
        code, 0, [this, time](bool /*is_kept*/) { counts_.round_times.add(clock_.now() - time); });
  }
  // Bots wait their turn in the outbox too, so that they play no faster than the disk can follow.
  for (BotJob& job : output.bot_jobs) {
    outbox_->after_stored(
        code, 0, [this, code, held = std::make_shared<BotJob>(std::move(job))](bool /*is_kept*/) {
          bots_->add(code, std::move(*held));
        });
  }
}

template <class Make>
void Hub::make_room(const Make& make, Reply<NewRoom> reply) {
  const std::string key = new_secret(context_->entropy);
  const auto code = is_shutting_down_ ? Error{ErrorCode::not_now} : make(Digest::of(key));
  if (!code) {
    ++counts_.refusals;
    reply(code.error());
    return;
  }
  set_alarm();
  outbox_->after_stored(*code, 0, [reply = std::move(reply), key, code = *code](bool is_kept) {
    reply(is_kept ? Result<NewRoom>{{std::string{code.text()}, key}}
                  : Error{ErrorCode::server_full});
  });
}

void Hub::create_room(std::string_view body, const Caller& caller, Reply<NewRoom> reply) {
  make_room([&](Digest key) { return admission_->create(body, caller, std::move(key), now()); },
            std::move(reply));
}

void Hub::open_saved_room(std::string_view body, const Caller& caller, Reply<NewRoom> reply) {
  const auto file = admission_->take_file(body, caller, now());
  if (!file) {
    ++counts_.refusals;
    reply(file.error());
    return;
  }
  // This answer stays if reading throws.
  const auto room = std::make_shared<Result<SavedRoom>>(Error{ErrorCode::bad_message, "damaged"});
  const auto adopt = [this, room](Digest key) {
    return *room ? directory_->adopt(std::move(**room), std::move(key)) : room->error();
  };
  reader_.run([this, room, text = std::string{*file}] { *room = read_saved_room(text, *context_); },
              [this, adopt, reply = std::move(reply)] { make_room(adopt, reply); });
}

void Hub::read_view(std::string_view code, const Caller& caller, Reply<std::string> reply) {
  const auto room = look_at(code, caller);
  if (!room) {
    reply(room.error());
    return;
  }
  JsonWriter json;
  directory_->find(*room)->describe(json.begin_object(), clock_.now());
  json.field("deleted_in_s", directory_->time_left(*room, clock_.now()) / std::chrono::seconds{1});
  std::string view = json.end_object().take();
  const std::size_t bytes = view.size();
  outbox_->after_stored(
      *room, bytes, [reply = std::move(reply), view = std::move(view)](bool is_kept) mutable {
        reply(is_kept ? Result<std::string>{std::move(view)} : Error{ErrorCode::server_full});
      });
}

void Hub::read_replay(std::string_view code, int game, const Caller& caller,
                      Reply<std::string> reply) {
  const auto room = look_at(code, caller);
  if (!room) {
    reply(room.error());
    return;
  }
  outbox_->after_stored(*room, 0, [this, room = *room, game, reply = std::move(reply)](bool) {
    replays_.read(room, game, reply);
  });
}

Result<RoomCode> Hub::look_at(std::string_view code, const Caller& caller) {
  auto room = admission_->admit(RoomCode::parse(code), caller, {}, now());
  if (!room) {
    ++counts_.refusals;
    return room;
  }
  with_room(*room, [](Room& seen, Instant /*time*/) { seen.notice(); });
  return directory_->find(*room) != nullptr ? room : Error{ErrorCode::unreadable_room};
}

void Hub::describe(JsonWriter& json) const {
  json.field("needs_host_key", admission_->needs_host_key());
  json.key("games").begin_array();
  for (const Rules* const rules : context_->games) {
    json.value(*rules);
  }
  json.end_array().field("times", context_->times);
  json.field("min_per_side", min_side_count).key("max_per_side").begin_object();
  for (const Grid grid : {Grid::small(), Grid::standard(), Grid::large()}) {
    json.field(std::to_string(grid.size()), grid.capacity());
  }
  json.end_object().field("max_people", Roster::max_people);
  json.field("max_name_length", context_->limits.name_length).key("keep_seconds").begin_object();
  const KeepTimes times = context_->limits.keep_times();
  for (std::size_t keeping = 0; keeping < times.size(); ++keeping) {
    json.field(enum_names<Keeping>[keeping], times[keeping] / std::chrono::seconds{1});
  }
  json.end_object();
}

ClientId Hub::attach(std::string_view code, Caller caller, Peer& peer) {
  const Instant hello_by = now() + context_->limits.hello_time;
  wake_by(hello_by);
  return connections_.add({&peer, std::move(caller), RoomCode::parse(code)}, hello_by);
}

void Hub::receive(ClientId client, std::string_view text) {
  handle(client, parse_request(text, context_->limits.nesting));
}

void Hub::refuse(ClientId client, Error error) {
  handle(client, {.command = std::move(error)});
}

void Hub::detach(ClientId client) {
  if (const auto code = connections_.remove(client); code && !is_shutting_down_) {
    with_room(*code, [&](Room& room, Instant time) { room.disconnect(client, time); });
  }
}

bool Hub::has_proved(ClientId client) const {
  const auto code = connections_.room_of(client);
  const Room* const room = code ? directory_->find(*code) : nullptr;
  return room != nullptr && room->is_member(client);
}

void Hub::handle(ClientId client, Request request) {
  const Instant time = now();
  Connections::Connection& connection = connections_.at(client);
  if (connection.peer == nullptr || is_shutting_down_) {
    return;
  }
  const Rate rate{context_->limits.messages_per_second, context_->limits.message_burst};
  if (connection.messages.has_room(rate, time)) {
    connection.messages.add(1, rate, time);
    connection.refusals_in_a_row = 0;
  } else if (++connection.refusals_in_a_row < max_refusals_in_a_row) {
    request.command = Error{ErrorCode::rate_limited};
  } else {
    turn_away(client, {Error{ErrorCode::rate_limited}, request.id});
    connections_.close(client);
    return;
  }
  if (connection.is_in_room) {
    pass_on(client, connection.code.value(), request);
  } else if (const Status status = greet(client, connection, request); !status) {
    turn_away(client, {status.error(), request.id});
  }
}

Status Hub::greet(ClientId client, Connections::Connection& connection, const Request& request) {
  if (!request.command) {
    return request.command.error();
  }
  const auto* const hello = std::get_if<command::Hello>(&*request.command);
  if (hello == nullptr) {
    return Error{ErrorCode::hello_first};
  }
  const auto code = admission_->admit(connection.code, connection.caller, *hello, now());
  if (!code) {
    return code.error();
  }
  Status status = Error{ErrorCode::unreadable_room};
  with_room(*code, [&](Room& room, Instant time) {
    status = room.connect(client, *hello, request.id, connection.caller.address, time);
    connection.is_in_room = static_cast<bool>(status);
  });
  return status;
}

void Hub::pass_on(ClientId client, RoomCode code, Request& request) {
  const std::size_t messages = with_room(code, [&](Room& room, Instant time) {
    if (request.command && !costs_nothing(*request.command)) {
      if (ledger_.is_full_for(code)) {
        request.command = Error{ErrorCode::server_full, "storage"};
      } else if (!directory_->messages_caused(code)->has_room(room_rate, time)) {
        request.command = Error{ErrorCode::rate_limited};
      }
    }
    room.receive(client, request, time);
  });
  // A reply alone is the connection's own affair, or a crowd's pings would silence the referee.
  if (Bucket* const caused = messages > 1 ? directory_->messages_caused(code) : nullptr) {
    caused->add(messages, room_rate, awake_at_);
  }
}

void Hub::turn_away(ClientId client, const Refusal& refusal) {
  ++counts_.refusals;
  connections_.send(client, {.own = to_json(refusal)});
}

void Hub::tick() {
  alarm_.reset();
  contain_faults([this] {
    const Instant time = now();
    release();
    if (is_shutting_down_) {
      return;
    }
    if (is_due(ledger_.deadline(), time)) {
      ledger_.flush();
    }
    expiry_->tick(time);
    for (const RoomCode code : directory_->take_due(time)) {
      with_room(code, [](Room& room, Instant moment) { room.tick(moment); });
    }
    while (const auto client = connections_.take_silent(time)) {
      turn_away(*client, {Error{ErrorCode::hello_first}});
      connections_.close(*client);
    }
  });
  set_alarm();
}

void Hub::shut_down(std::function<void()> done) {
  is_shutting_down_ = true;
  while (const auto client = connections_.take_silent(Instant::max())) {
    connections_.send(*client, {.own = to_json(Bye{ByeReason::shutdown})});
    connections_.close(*client);
  }
  for (const RoomCode code : directory_->rooms_in_use()) {
    with_room(code, [](Room& room, Instant /*time*/) { room.dismiss_all(ByeReason::shutdown); });
    directory_->discard(code);
  }
  on_drained_ = std::move(done);
  ledger_.flush();
  release();
}

HubCounts Hub::counts() const {
  HubCounts counts = counts_;
  counts.rooms = directory_->size();
  counts.connections = connections_.size();
  counts.commit_times = ledger_.commits();
  return counts;
}

void Hub::after_commit() {
  const bool is_news = std::exchange(counts_.saving, ledger_.is_saving()) != ledger_.is_saving();
  release();
  if (is_news) {
    // An idle room learns of it at its next call.
    for (const RoomCode code : directory_->rooms_in_use()) {
      with_room(code, [](Room& /*room*/, Instant /*time*/) {});
    }
  }
  set_alarm();
}

void Hub::release() {
  outbox_->release();
  if (on_drained_ && !ledger_.is_busy() && outbox_->empty()) {
    std::exchange(on_drained_, {})();
  }
}

Instant Hub::now() {
  // A frozen process sees both clocks move on. In a suspend, only the date may.
  const Instant time = clock_.now();
  const Date date = clock_.date();
  const Duration gap =
      std::max(time - std::exchange(awake_at_, time), date - std::exchange(awake_on_, date));
  if (gap > longest_gap && directory_->has_running_game()) {
    for (const RoomCode code : directory_->rooms_in_use()) {
      with_room(code, [](Room& room, Instant moment) { room.interrupt(moment); });
    }
  }
  return time;
}

void Hub::set_alarm() {
  if (!is_shutting_down_) {
    wake_by(earliest(earliest(directory_->deadline(), ledger_.deadline()),
                     earliest(connections_.deadline(), expiry_->deadline())));
    wake_by(directory_->has_running_game() ? awake_at_ + heartbeat : Deadline{});
  }
}

void Hub::wake_by(Deadline moment) {
  // An alarm that has become too early is left to ring: that is cheaper than moving it each time.
  if (moment && earliest(alarm_, moment) != alarm_) {
    clock_.wake_at(*moment);
    alarm_ = moment;
  }
}

}  // namespace livingboard
