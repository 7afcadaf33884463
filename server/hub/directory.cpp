#include "hub/directory.hpp"

#include <algorithm>
#include <memory>

#include "common/fault.hpp"

namespace livingboard {
namespace {

/// A store with so few free codes left is full.
constexpr int max_tries_for_code = 100;
/// A room with a game behind it takes up to 200 KB, and anyone who has its code can bring it in.
constexpr int max_idle_rooms = 250;
/// The rest wait for the loop's next turn.
constexpr int rooms_in_one_tick = 32;

}  // namespace

Result<RoomCode> Directory::create(const Settings& settings, Digest key, Instant now) {
  auto code = new_code();
  if (code) {
    RoomState state{.code = *code, .key = std::move(key), .settings = settings};
    ledger_.add(*code, {state.record()});
    add(*code, std::make_unique<Room>(std::move(state), context_, now), now, now);
  }
  return code;
}

Result<RoomCode> Directory::adopt(SavedRoom room, Digest key) {
  auto code = new_code();
  if (code) {
    room.state.code = *code;
    room.state.key = std::move(key);
    room.state.helper_keys = {};
    std::vector<Record> records{room.state.record(), WalkRecord{*code, room.state.is_walking}};
    for (StepRecord& step : room.steps) {
      step.code = *code;
      records.emplace_back(std::move(step));
    }
    ledger_.add(*code, std::move(records));
  }
  return code;
}

Result<RoomCode> Directory::new_code() {
  if (ledger_.is_full()) {
    return Error{ErrorCode::server_full, "storage"};
  }
  if (!make_room(Use::idle)) {
    return Error{ErrorCode::server_full};
  }
  for (int tries = 0; tries < max_tries_for_code; ++tries) {
    const RoomCode code = RoomCode::random(context_.entropy, context_.shard);
    const auto stored = ledger_.load(code);
    if (ledger_.mark_of(code) == 0 && stored && !stored->has_value()) {
      return code;
    }
  }
  return Error{ErrorCode::server_full};
}

Result<const Room*> Directory::open(RoomCode code, const command::Hello& hello, Instant now) {
  if (const auto known = entries_.find(code); known != entries_.end()) {
    known->second.leaves_at.reset();
    update(code, now);
    return find(code);
  }
  const auto stored = ledger_.load(code);
  if (!stored || !stored->has_value()) {
    return stored ? Error{ErrorCode::unknown_room} : stored.error();
  }
  auto state = RoomState::load(code, stored->value(), context_);
  if (!state) {
    return state.error();
  }
  auto room = std::make_unique<Room>(std::move(*state), context_, now);
  if (!make_room(room->recognises(hello) ? Use::watched : Use::idle)) {
    return Error{ErrorCode::server_full};
  }
  add(code, std::move(room), now - stored->value().unused_for, now);
  return find(code);
}

const Room* Directory::find(RoomCode code) const {
  const auto found = entries_.find(code);
  return found == entries_.end() ? nullptr : found->second.room.get();
}

Room* Directory::find_to_change(RoomCode code) {
  const auto found = entries_.find(code);
  return found == entries_.end() ? nullptr : found->second.room.get();
}

void Directory::update(RoomCode code, Instant now) {
  Entry& entry = entries_.at(code);
  const Room& room = *entry.room;
  if (room.is_deleted()) {
    discard(code);
    return;
  }
  const bool is_running = room.state().status() == RoomStatus::playing && !room.state().pauses;
  running_games_ += (is_running ? 1 : 0) - (std::exchange(entry.is_running, is_running) ? 1 : 0);
  if (room.is_empty()) {
    entry.use = is_running ? Use::watched : Use::idle;
    entry.leaves_at = entry.leaves_at.value_or(now + context_.limits.idle_in_memory);
  } else {
    entry.use = room.has_members() ? Use::held : Use::watched;
    entry.leaves_at.reset();
  }
  if (entry.use != Use::idle) {
    entry.used_at = now;
    entry.is_use_stored = false;
  }
  schedule(code, entry, earliest(entry.leaves_at, room.deadline()));
}

void Directory::discard(RoomCode code) {
  if (const auto gone = entries_.find(code); gone != entries_.end()) {
    schedule(code, gone->second, std::nullopt);
    running_games_ -= gone->second.is_running ? 1 : 0;
    entries_.erase(gone);
  }
}

Duration Directory::time_left(RoomCode code, Instant now) const {
  const Entry& entry = entries_.at(code);
  const Duration kept = context_.limits.keep_times().at(to_number(entry.room->state().keeping()));
  return entry.use == Use::idle ? std::max(kept - (now - entry.used_at), Duration{0}) : kept;
}

Bucket* Directory::messages_caused(RoomCode code) {
  const auto found = entries_.find(code);
  return found == entries_.end() ? nullptr : &found->second.messages_caused;
}

std::vector<RoomCode> Directory::rooms_in_use() const {
  std::vector<RoomCode> codes;
  for (const auto& [code, entry] : entries_) {
    if (entry.use != Use::idle) {
      codes.push_back(code);
    }
  }
  return codes;
}

std::vector<RoomCode> Directory::take_due(Instant now) {
  std::vector<RoomCode> due;
  due.reserve(rooms_in_one_tick);
  for (int count = 0; count < rooms_in_one_tick && is_due(deadline(), now); ++count) {
    const RoomCode code = agenda_.begin()->second;
    Entry& entry = entries_.at(code);
    schedule(code, entry, std::nullopt);
    if (is_due(entry.leaves_at, now)) {
      let_go(code);
    } else {
      due.push_back(code);
    }
  }
  return due;
}

void Directory::add(RoomCode code, std::unique_ptr<Room> room, Instant used_at, Instant now) {
  entries_.emplace(code, Entry{std::move(room), used_at});
  update(code, now);
}

bool Directory::make_room(Use most) {
  const auto is_idle = [](const auto& one) { return one.second.use == Use::idle; };
  if (size() < context_.limits.rooms && std::ranges::count_if(entries_, is_idle) < max_idle_rooms) {
    return true;
  }
  const auto least = std::ranges::min_element(entries_, {}, [](const auto& one) {
    return std::pair{one.second.use, one.second.leaves_at.value_or(Instant::max())};
  });
  if (least == entries_.end() || least->second.use > most) {
    return false;
  }
  let_go(least->first);
  return true;
}

void Directory::let_go(RoomCode code) {
  const Room& room = *find(code);
  // The record holds nothing new, but tells the store that the room was in use until now.
  if (!entries_.at(code).is_use_stored && !ledger_.is_full()) {
    contain_faults([&] { ledger_.add(code, {room.state().record()}); });
  }
  if (!room.is_empty()) {
    connections_.close_room(code);
  }
  discard(code);
}

void Directory::schedule(RoomCode code, Entry& entry, Deadline moment) {
  if (moment == entry.scheduled_at) {
    return;
  }
  if (entry.scheduled_at) {
    agenda_.erase({*entry.scheduled_at, code});
  }
  entry.scheduled_at = moment;
  if (moment) {
    agenda_.emplace(*moment, code);
  }
}

}  // namespace livingboard
