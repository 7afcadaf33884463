#include "hub/ledger.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "common/fault.hpp"
#include "common/overloaded.hpp"

namespace livingboard {
namespace {

constexpr Duration retry_interval = std::chrono::seconds{2};
/// Once half of the ledger is taken, a room may have no more than this fraction of it.
constexpr std::size_t share_of_one_room = 64;

RoomCode room_of(const Record& record) {
  return std::visit([](const auto& one) { return one.code; }, record);
}

std::size_t bytes_of(const Record& record) {
  const Overloaded text{
      [](const RoomRecord& room) { return room.json.size(); },
      [](const StepRecord& step) { return step.frame.size() + step.state.size(); },
      [](const auto& /*without_text*/) { return std::size_t{0}; }};
  return sizeof(Record) + std::visit(text, record);
}

void move_to_end(std::vector<Record>& target, std::vector<Record>& source) {
  target.insert(target.end(), std::move_iterator{source.begin()}, std::move_iterator{source.end()});
  source.clear();
}

/// Passes over a step that `steps` have already.
void add_later_step(std::vector<StepRecord>& steps, const StepRecord& step) {
  if (!steps.empty() && steps.back().game < step.game) {
    steps.clear();
  }
  if (steps.empty() || (steps.back().game == step.game && steps.back().index < step.index)) {
    steps.push_back(step);
  }
}

}  // namespace

Ledger::Ledger(Store& store, const Clock& clock, Budget& budget, std::function<void()> on_commit)
    : store_(store), clock_(clock), budget_(budget), on_commit_(std::move(on_commit)) {}

void Ledger::add(RoomCode code, std::vector<Record> records) {
  if (records.empty()) {
    return;
  }
  std::size_t bytes = 0;
  for (const Record& record : records) {
    bytes += bytes_of(record);
  }
  Unsaved& unsaved = unsaved_[code];
  move_to_end(queue_, records);
  unsaved = {++last_, unsaved.bytes + bytes};
  bytes_ += bytes;
  budget_.reserve(bytes_);
  if (!is_saving_) {
    shown_ = last_;
    return;
  }
  has_company_ |= std::exchange(last_room_, code) != code;
  flush_or_gather();
}

Ledger::Mark Ledger::mark_of(RoomCode code) const {
  const auto found = unsaved_.find(code);
  return found == unsaved_.end() ? 0 : found->second.mark;
}

bool Ledger::is_full_for(RoomCode code) const {
  if (bytes_ <= max_bytes() / 2) {
    return false;
  }
  const auto found = unsaved_.find(code);
  return is_full() ||
         (found != unsaved_.end() && found->second.bytes > max_bytes() / share_of_one_room);
}

Result<std::optional<StoredRoom>> Ledger::load(RoomCode code) const {
  auto loaded = store_.load(code);
  if (!loaded) {
    return loaded;
  }
  std::optional<StoredRoom>& room = *loaded;
  const Overloaded apply{
      [&](const RoomRecord& record) { (room ? *room : room.emplace()).json = record.json; },
      [&](const StepRecord& step) { add_later_step((room ? *room : room.emplace()).steps, step); },
      [&](const WalkRecord& walk) { (room ? *room : room.emplace()).is_walking = walk.is_walking; },
      [&](const Erasure& /*erasure*/) { room.reset(); }};
  each_unsaved(code, [&](const Record& record) { std::visit(apply, record); });
  if (room && unsaved_.contains(code)) {
    room->unused_for = {};
  }
  if (room && std::ssize(room->steps) > recent_steps) {
    room->steps.erase(room->steps.begin(), room->steps.end() - recent_steps);
  }
  return loaded;
}

void Ledger::each_unsaved(RoomCode code, const std::function<void(const Record&)>& visit) const {
  if (!unsaved_.contains(code)) {
    return;
  }
  for (const std::vector<Record>* const records : {&std::as_const(*group_), &queue_}) {
    for (const Record& record : *records) {
      if (room_of(record) == code) {
        visit(record);
      }
    }
  }
}

void Ledger::flush() {
  if (is_committing_ || (group_->empty() && queue_.empty())) {
    return;
  }
  const Instant began = began_at_ = clock_.now();
  has_company_ = false;
  is_committing_ = contain_faults([&] {
    move_to_end(*group_, queue_);
    drop_superseded();
    store_.commit(group_, [this, mark = last_, began](bool saved) {
      commits_.add(clock_.now() - began);
      finish(mark, saved);
    });
  });
  due_at_ = is_committing_ ? Deadline{} : began + retry_interval;
}

void Ledger::flush_or_gather() {
  const auto is_walk = [](const Record& one) { return std::holds_alternative<WalkRecord>(one); };
  const Instant end =
      began_at_ + (std::ranges::all_of(queue_, is_walk) ? time_to_gather_walks : time_to_gather);
  if (!has_company_ || end <= clock_.now()) {
    flush();
  } else if (!is_committing_) {
    due_at_ = end;
  }
}

void Ledger::finish(Mark mark, bool saved) {
  is_committing_ = false;
  is_saving_ = saved;
  if (saved) {
    shown_ = mark;
    for (const Record& record : *group_) {
      uncount(record);
    }
    group_->clear();
    flush_or_gather();
  } else {
    shown_ = last_;
    due_at_ = clock_.now() + retry_interval;
  }
  budget_.reserve(bytes_);
  on_commit_();
}

/// Only a room's latest `RoomRecord` counts. It takes the place of the first, ahead of the steps.
void Ledger::drop_superseded() {
  std::map<RoomCode, RoomRecord*> first;
  for (Record& record : *group_) {
    if (auto* const room = std::get_if<RoomRecord>(&record)) {
      first.try_emplace(room->code, room);
    }
  }
  for (Record& record : *group_) {
    if (auto* const room = std::get_if<RoomRecord>(&record); room && first.at(room->code) != room) {
      std::swap(*room, *first.at(room->code));
      uncount(record);
      room->json.clear();
    }
  }
  std::erase_if(*group_, [](const Record& record) {
    const auto* const room = std::get_if<RoomRecord>(&record);
    return room != nullptr && room->json.empty();
  });
}

void Ledger::uncount(const Record& record) {
  const auto found = unsaved_.find(room_of(record));
  bytes_ -= bytes_of(record);
  found->second.bytes -= bytes_of(record);
  if (found->second.bytes == 0) {
    unsaved_.erase(found);
  }
}

}  // namespace livingboard
