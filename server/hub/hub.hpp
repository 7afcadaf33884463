#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "common/histogram.hpp"
#include "common/result.hpp"
#include "common/secret.hpp"
#include "hub/throttle.hpp"
#include "ports/budget.hpp"
#include "ports/clock.hpp"
#include "ports/peer.hpp"
#include "ports/store.hpp"
#include "ports/worker.hpp"
#include "protocol/replies.hpp"
#include "room/limits.hpp"

namespace livingboard {

class Dispatcher;
class Doorkeeper;
struct RoomContext;
struct Request;
struct Rules;

struct HubSetup {
  Store& store;
  Clock& clock;
  Worker& worker;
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
  /// The store and the worker must not call back after this.
  ~Hub();

  /// `body` is that of POST /api/rooms.
  void create_room(std::string_view body, const Caller& caller, Reply<NewRoom> reply);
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

  /// Does whatever is due. See `Clock::wake_at`.
  void tick();

  /// Says goodbye to every client, and calls `done` when the store has all that it will take.
  void shut_down(std::function<void()> done);

  HubCounts counts() const;
  /// Connections charge what they keep to this.
  Budget& budget() { return budget_; }

 private:
  struct Client {
    Caller caller;
    std::optional<RoomCode> code;
    bool is_in_room = false;
    Bucket bucket;
    int refusals_in_a_row = 0;
  };

  void meter(ClientId id, Request request);
  void handle(ClientId id, Client& client, const Request& request);
  Status greet(ClientId id, Client& client, const Request& request);
  void turn_away(ClientId id, const Refusal& refusal, bool then_close);
  void drop_the_silent();
  template <class Value>
  void decline(const Reply<Value>& reply, const Error& error);

  Store& store_;
  Clock& clock_;
  Budget budget_;
  // Held by pointer, to keep the rules and the rooms out of the files that compile Beast.
  std::unique_ptr<const RoomContext> context_;
  std::unique_ptr<Dispatcher> dispatcher_;
  std::unique_ptr<Doorkeeper> doorkeeper_;

  std::unordered_map<ClientId, Client> clients_;
  /// By when each new client must have said hello, earliest first.
  std::deque<std::pair<Instant, ClientId>> greetings_;
  std::uint64_t last_client_ = 0;
};

}  // namespace livingboard
