#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "common/histogram.hpp"
#include "common/result.hpp"
#include "common/secret.hpp"
#include "hub/connections.hpp"
#include "hub/ledger.hpp"
#include "hub/replays.hpp"
#include "ports/budget.hpp"
#include "ports/clock.hpp"
#include "ports/peer.hpp"
#include "ports/store.hpp"
#include "ports/worker.hpp"
#include "protocol/replies.hpp"
#include "room/limits.hpp"

namespace livingboard {

class Admission;
class BotQueue;
class Directory;
class Expiry;
class Outbox;
struct RoomContext;
struct RoomOutput;
struct Request;
struct Rules;

struct HubSetup {
  Store& store;
  Clock& clock;
  /// For bots.
  Worker& worker;
  /// For replays and saved rooms.
  Worker& reader;
  Entropy entropy;
  std::vector<const Rules*> games;
  Limits limits;
  /// If set, only those who know it may create rooms.
  std::string host_key;
  /// The letters with which the codes of new rooms begin.
  std::string shard{RoomCode::alphabet};
};

struct HubCounts {
  std::size_t rooms = 0;
  std::size_t connections = 0;
  /// Simultaneous ones that were revealed.
  std::uint64_t rounds = 0;
  std::uint64_t refusals = 0;
  /// From each reveal until its results are sent.
  Histogram round_times;
  Histogram commit_times;
  bool saving = true;
};

/// All the rooms of one server, and the only door to them. It owns no socket, thread or clock, and
/// is used from one thread. Nothing leaves it before the store has what it shows.
class Hub {
 public:
  /// Called once, at once or later.
  template <class Value>
  using Reply = std::function<void(Result<Value>)>;

  explicit Hub(HubSetup setup);
  Hub(const Hub&) = delete;
  Hub& operator=(const Hub&) = delete;
  /// The store and the workers must not call back after this.
  ~Hub();

  /// `body` is that of POST /api/rooms.
  void create_room(std::string_view body, const Caller& caller, Reply<NewRoom> reply);
  /// `body` is that of POST /api/saved-room. The caller bounds its size.
  void open_saved_room(std::string_view body, const Caller& caller, Reply<NewRoom> reply);
  void read_view(std::string_view code, const Caller& caller, Reply<std::string> reply);
  void read_replay(std::string_view code, int game, const Caller& caller, Reply<std::string> reply);
  /// Adds the fields `needs_host_key`, `games` and `times` of ServerInfo to an open object.
  void describe(JsonWriter& json) const;

  /// Starts a connection to the room that `code` may name; its hello finds out. `peer` must live
  /// until `detach`. Message size, unsent data and dead links are for the peer's owner to watch.
  ClientId attach(std::string_view code, Caller caller, Peer& peer);
  void receive(ClientId client, std::string_view text);
  /// Refuses a message that could not be passed on, and counts that.
  void refuse(ClientId client, Error error);
  void detach(ClientId client);
  /// Whether its hello was accepted.
  bool is_in_room(ClientId client) const { return connections_.room_of(client).has_value(); }
  /// Whether it has its room's key, or a seat there.
  bool has_proved(ClientId client) const;

  /// Does whatever is due. See `Clock::wake_at`.
  void tick();

  /// Says goodbye to every client, and calls `done` when the store has all that it will take.
  void shut_down(std::function<void()> done);

  HubCounts counts() const;
  /// Connections charge what they keep to this.
  Budget& budget() { return budget_; }

 private:
  /// The only way to change a room. It runs `call(room, now)`, if the room is in memory, and then
  /// carries out whatever the room wants done. A fault in either costs that room alone.
  /// Gives the number of messages that came of it.
  template <class Call>
  std::size_t with_room(RoomCode code, const Call& call);
  void dispatch(RoomCode code, RoomOutput output, Instant time);

  /// Has `make(digest of a new key)` make a room, and replies once that is stored.
  template <class Make>
  void make_room(const Make& make, Reply<NewRoom> reply);
  /// Opens a room for someone who only reads it.
  Result<RoomCode> look_at(std::string_view code, const Caller& caller);
  void handle(ClientId client, Request request);
  Status greet(ClientId client, Connections::Connection& connection, const Request& request);
  void pass_on(ClientId client, RoomCode code, Request& request);
  void turn_away(ClientId client, const Refusal& refusal);

  void after_commit();
  void release();
  /// The time. If the process has been stopped since it last asked, this first pauses the games.
  Instant now();
  void set_alarm();
  void wake_by(Deadline moment);

  Clock& clock_;
  Worker& reader_;
  Budget budget_;
  Ledger ledger_;
  Replays replays_;
  Connections connections_;
  // Held by pointer, to keep the rules and the rooms out of the files that compile Beast.
  std::unique_ptr<const RoomContext> context_;
  std::unique_ptr<Directory> directory_;
  std::unique_ptr<Admission> admission_;
  std::unique_ptr<Expiry> expiry_;
  std::unique_ptr<Outbox> outbox_;
  std::unique_ptr<BotQueue> bots_;

  Deadline alarm_;
  Instant awake_at_;
  Date awake_on_;
  HubCounts counts_;
  bool is_shutting_down_ = false;
  std::function<void()> on_drained_;
};

}  // namespace livingboard
