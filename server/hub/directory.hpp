#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <utility>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "hub/connections.hpp"
#include "hub/ledger.hpp"
#include "hub/saved_room.hpp"
#include "room/room.hpp"

namespace livingboard {

/// The rooms that are in memory, and when each is next due. Rooms come in on demand. They leave
/// when nobody has wanted them for a while, or when their place is needed.
class Directory {
 public:
  /// All three must outlive this.
  Directory(const RoomContext& context, Ledger& ledger, Connections& connections)
      : context_(context), ledger_(ledger), connections_(connections) {}

  /// Fails with `server_full`.
  Result<RoomCode> create(const Settings& settings, Digest key, Instant now);
  /// Gives the room a new code and `key`, and stores it. Fails with `server_full`.
  Result<RoomCode> adopt(SavedRoom room, Digest key);
  /// Fails with `unknown_room`, `unreadable_room` or `server_full`.
  Result<const Room*> open(RoomCode code, const command::Hello& hello, Instant now);
  /// Null unless the room is in memory.
  const Room* find(RoomCode code) const;
  /// For `Hub::with_room` alone, which calls `update` or `discard` afterwards.
  Room* find_to_change(RoomCode code);
  void update(RoomCode code, Instant now);
  /// Forgets the room as a crash would: what it has handed to the ledger is all that is left.
  void discard(RoomCode code);

  /// Until a room that is in memory is deleted, if nobody uses it.
  Duration time_left(RoomCode code, Instant now) const;
  /// By the commands of a room; null unless it is in memory.
  Bucket* messages_caused(RoomCode code);

  std::size_t size() const { return entries_.size(); }
  std::vector<RoomCode> rooms_in_use() const;
  bool has_running_game() const { return running_games_ > 0; }

  Deadline deadline() const { return agenda_.empty() ? Deadline{} : agenda_.begin()->first; }
  /// Gives the next few rooms that are due a tick. Those whose time in memory is up leave instead.
  std::vector<RoomCode> take_due(Instant now);

 private:
  /// How much it would disturb a room to leave memory.
  enum class Use : std::uint8_t {
    /// Nobody is connected, and no game is running.
    idle,
    /// No connection has its key or a seat.
    watched,
    held,
  };

  struct Entry {
    std::unique_ptr<Room> room;
    /// A connection or a running game is a use, and a look is not.
    Instant used_at;
    bool is_use_stored = true;
    Use use = Use::idle;
    bool is_running = false;
    /// When it leaves memory, if nobody connects or looks.
    Deadline leaves_at;
    Deadline scheduled_at;
    Bucket messages_caused;
  };

  /// For a room that is about to be made. Fails with `server_full`.
  Result<RoomCode> new_code();
  void add(RoomCode code, std::unique_ptr<Room> room, Instant used_at, Instant now);
  /// Sees that one more room fits. The least used makes way, unless it is used more than `most`.
  bool make_room(Use most);
  void let_go(RoomCode code);
  void schedule(RoomCode code, Entry& entry, Deadline moment);

  const RoomContext& context_;
  Ledger& ledger_;
  Connections& connections_;
  boost::unordered_flat_map<RoomCode, Entry> entries_;
  std::set<std::pair<Instant, RoomCode>> agenda_;
  int running_games_ = 0;
};

}  // namespace livingboard
