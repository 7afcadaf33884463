#include "tests/support/fake_disk.hpp"

#include <stdexcept>
#include <utility>

#include "common/overloaded.hpp"

namespace livingboard::test {

void FakeDisk::commit(std::shared_ptr<const std::vector<Record>> records,
                      std::function<void(bool)> done) {
  if (is_committing()) {
    throw std::logic_error{"two commits at once"};
  }
  pending_ = std::move(records);
  done_ = std::move(done);
}

Result<std::optional<StoredRoom>> FakeDisk::load(RoomCode code) {
  const auto found = rooms.find(code);
  if (found == rooms.end()) {
    return std::optional<StoredRoom>{};
  }
  StoredRoom room{.json = found->second.room.json,
                  .is_walking = found->second.is_walking,
                  .unused_for = clock_.now() - found->second.used};
  if (const auto& games = found->second.games; !games.empty()) {
    const auto& steps = games.rbegin()->second;
    const int first = static_cast<int>(steps.size()) - recent_steps;
    for (auto step = steps.lower_bound(first); step != steps.end(); ++step) {
      room.steps.push_back(step->second);
    }
  }
  steps_read += static_cast<int>(room.steps.size());
  return std::optional{std::move(room)};
}

Status FakeDisk::read_frames(RoomCode code, int game,
                             const std::function<bool(std::string_view)>& visit) {
  if (before_read) {
    before_read();
  }
  if (rooms.contains(code) && rooms.at(code).games.contains(game)) {
    for (const auto& [index, step] : rooms.at(code).games.at(game)) {
      ++steps_read;
      if (!visit(step.frame)) {
        break;
      }
    }
  }
  return Done{};
}

ExpiredRooms FakeDisk::expired(const KeepTimes& times, std::optional<RoomCode> from) {
  // One room at a time, so that every test with two rooms turns a page.
  auto room = from ? rooms.lower_bound(*from) : rooms.begin();
  ExpiredRooms page;
  if (room != rooms.end()) {
    const auto& [code, stored] = *room++;
    if (stored.used + times.at(to_number(stored.room.keeping)) < clock_.now()) {
      page.codes.push_back(code);
    }
    page.next = room != rooms.end() ? std::optional{room->first} : std::nullopt;
  }
  return page;
}

void FakeDisk::sync() {
  if (!is_committing() || is_full) {
    return;
  }
  const Overloaded apply{
      [&](const RoomRecord& room) {
        Stored& stored = rooms.try_emplace(room.code, Stored{room}).first->second;
        stored.room = room;
        stored.used = clock_.now();
      },
      [&](const StepRecord& step) {
        auto& steps = rooms.at(step.code).games[step.game];
        if (step.index > std::ssize(steps)) {
          throw std::logic_error{"a step was never stored"};
        }
        steps.insert_or_assign(step.index, step);
        rooms.at(step.code).used = clock_.now();
      },
      [&](const WalkRecord& walk) { rooms.at(walk.code).is_walking = walk.is_walking; },
      [&](const Erasure& erasure) { rooms.erase(erasure.code); }};
  for (const Record& record : *pending_) {
    std::visit(apply, record);
  }
}

void FakeDisk::finish_commit() {
  if (is_committing()) {
    sync();
    ++commits;
    has_refused = is_full;
    pending_.reset();
    std::exchange(done_, {})(!is_full);
  }
}

void FakeDisk::lose_power() {
  pending_.reset();
  done_ = {};
  has_refused = false;
}

}  // namespace livingboard::test
