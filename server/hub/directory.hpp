#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "hub/ledger.hpp"
#include "room/room.hpp"

namespace livingboard {

/// The rooms that are in memory, and when each is next due. Rooms come in from the store on demand,
/// leave memory when nobody has been connected for a while, and are deleted when they are too old.
class Directory {
 public:
  struct Entry {
    RoomCode code;
    /// Null once the room is deleted. The entry stays until the store has forgotten it too.
    std::unique_ptr<Room> room;
    /// Of its latest records.
    Ledger::Mark mark = 0;
    /// When it leaves memory, if nobody connects.
    Deadline leaves_at;
    Deadline scheduled_at;
  };

  /// All three must outlive this.
  Directory(const RoomContext& context, Store& store, Ledger& ledger)
      : context_(context), store_(store), ledger_(ledger) {}

  /// Fails with `server_full`.
  Result<Entry*> create(const Rules& rules, Digest key, Instant now);
  /// Fails with `unknown_room`, `unreadable_room` or `server_full`.
  Result<Entry*> open(RoomCode code, Instant now);
  /// Null unless the room is in memory.
  Entry* find(RoomCode code);
  std::vector<Entry*> rooms();
  std::size_t size() const { return room_count_; }

  /// Call after every call of the entry's room, once its records are in the ledger.
  void reschedule(Entry& entry, Instant now);
  Deadline deadline() const;
  /// Clears away what is idle or too old, and gives the rooms that are due a tick.
  std::vector<Entry*> take_due(Instant now);

 private:
  Entry& insert(RoomState state, Instant now);
  void schedule(Entry& entry, Deadline moment);
  void let_go(Entry& entry, Instant now);
  void delete_expired(Instant now);

  const RoomContext& context_;
  Store& store_;
  Ledger& ledger_;
  std::map<RoomCode, Entry> entries_;
  std::set<std::pair<Instant, RoomCode>> agenda_;
  std::size_t room_count_ = 0;
  Instant next_sweep_;
};

}  // namespace livingboard
