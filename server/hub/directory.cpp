#include "hub/directory.hpp"

namespace livingboard {
namespace {

constexpr Duration sweep_interval = std::chrono::hours{1};
/// How soon an entry that waits for the store is looked at again.
constexpr Duration recheck_interval = std::chrono::seconds{5};
/// A store with so few free codes left is full.
constexpr int max_tries_for_code = 100;

}  // namespace

Result<Directory::Entry*> Directory::create(const Rules& rules, Digest key, Instant now) {
  for (int tries = 0; tries < max_tries_for_code && size() < context_.limits.rooms; ++tries) {
    const RoomCode code = RoomCode::random(context_.entropy, context_.shard);
    const auto stored = store_.load(code);
    if (entries_.contains(code) || !stored || stored->has_value()) {
      continue;
    }
    Entry& entry = insert(RoomState::fresh(code, std::move(key), rules, context_), now);
    entry.mark = ledger_.add({entry.room->state().record()});
    return &entry;
  }
  return Error{ErrorCode::server_full};
}

Result<Directory::Entry*> Directory::open(RoomCode code, Instant now) {
  if (const auto found = entries_.find(code); found != entries_.end()) {
    return found->second.room ? Result<Entry*>{&found->second} : Error{ErrorCode::unknown_room};
  }
  const auto stored = store_.load(code);
  if (!stored) {
    return stored.error();
  }
  if (!stored->has_value()) {
    return Error{ErrorCode::unknown_room};
  }
  if (size() >= context_.limits.rooms) {
    return Error{ErrorCode::server_full};
  }
  auto state = RoomState::load(code, stored->value(), context_);
  if (!state) {
    return state.error();
  }
  return &insert(std::move(*state), now);
}

Directory::Entry* Directory::find(RoomCode code) {
  const auto found = entries_.find(code);
  return found != entries_.end() && found->second.room ? &found->second : nullptr;
}

std::vector<Directory::Entry*> Directory::rooms() {
  std::vector<Entry*> rooms;
  for (auto& [code, entry] : entries_) {
    if (entry.room) {
      rooms.push_back(&entry);
    }
  }
  return rooms;
}

void Directory::reschedule(Entry& entry, Instant now) {
  if (entry.room->is_deleted()) {
    entry.room.reset();
    --room_count_;
    entry.leaves_at = now + recheck_interval;
  } else if (!entry.room->is_empty()) {
    entry.leaves_at.reset();
  } else if (!entry.leaves_at) {
    entry.leaves_at = now + context_.limits.idle_in_memory;
  }
  schedule(entry, earliest(entry.leaves_at, entry.room ? entry.room->deadline() : std::nullopt));
}

Deadline Directory::deadline() const {
  return earliest(next_sweep_, agenda_.empty() ? Deadline{} : agenda_.begin()->first);
}

std::vector<Directory::Entry*> Directory::take_due(Instant now) {
  if (next_sweep_ <= now) {
    delete_expired(now);
  }
  std::vector<Entry*> due;
  while (!agenda_.empty() && agenda_.begin()->first <= now) {
    Entry& entry = entries_.at(agenda_.begin()->second);
    schedule(entry, std::nullopt);
    if (is_due(entry.leaves_at, now)) {
      let_go(entry, now);
    } else {
      due.push_back(&entry);
    }
  }
  return due;
}

Directory::Entry& Directory::insert(RoomState state, Instant now) {
  const RoomCode code = state.code;
  state.saving = ledger_.is_saving();
  auto room = std::make_unique<Room>(std::move(state), context_, now);
  Entry& entry = entries_.emplace(code, Entry{code, std::move(room)}).first->second;
  ++room_count_;
  reschedule(entry, now);
  return entry;
}

void Directory::schedule(Entry& entry, Deadline moment) {
  if (moment == entry.scheduled_at) {
    return;
  }
  if (entry.scheduled_at) {
    agenda_.erase({*entry.scheduled_at, entry.code});
  }
  entry.scheduled_at = moment;
  if (moment) {
    agenda_.emplace(*moment, entry.code);
  }
}

void Directory::let_go(Entry& entry, Instant now) {
  if (!ledger_.is_saved(entry.mark)) {
    entry.leaves_at = now + recheck_interval;
    schedule(entry, entry.leaves_at);
    return;
  }
  // The record holds nothing new, but tells the store that the room was in use until now.
  if (entry.room) {
    ledger_.add({entry.room->state().record()});
    --room_count_;
  }
  entries_.erase(RoomCode{entry.code});
}

void Directory::delete_expired(Instant now) {
  next_sweep_ = now + sweep_interval;
  // What the store has not been told yet may be that a room was used.
  if (!ledger_.is_saving()) {
    return;
  }
  const Limits& limits = context_.limits;
  for (const RoomCode code : store_.expired(limits.keep_joined, limits.keep_unjoined)) {
    if (const auto [place, is_new] = entries_.emplace(code, Entry{code}); is_new) {
      Entry& entry = place->second;
      entry.mark = ledger_.add({Erasure{code}});
      entry.leaves_at = now + recheck_interval;
      schedule(entry, entry.leaves_at);
    }
  }
}

}  // namespace livingboard
