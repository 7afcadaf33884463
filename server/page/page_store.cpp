#include "page/page_store.hpp"

#include <string>
#include <utility>

#include <spdlog/fmt/fmt.h>

#include "common/overloaded.hpp"
#include "common/parsing.hpp"

namespace livingboard::page {
namespace {

using std::chrono::seconds;

constexpr auto seen_key = "index/calendar/seen";
constexpr auto skipped_key = "index/calendar/skipped";

std::string room_key(RoomCode code, std::string_view field) {
  return fmt::format("{}{}/{}", PageStore::index, code.text(), field);
}

std::string step_key(RoomCode code, int game, int step, std::string_view field) {
  return fmt::format("{}{}/{}", PageStore::steps_of(code, game), step, field);
}

std::string lines_of(const std::vector<Record>& records, Calendar::Reading now) {
  std::string lines;
  const auto put = [&](std::string_view key, const auto& value) {
    lines += fmt::format("{}\t{}\n", key, value);
  };
  const auto use = [&](RoomCode code) {
    put(room_key(code, "used"), now.date().time_since_epoch().count());
  };
  const Overloaded add{
      [&](const RoomRecord& room) {
        put(room_key(room.code, "json"), room.json);
        put(room_key(room.code, "keeping"), int{to_number(room.keeping)});
        use(room.code);
      },
      [&](const StepRecord& step) {
        put(step_key(step.code, step.game, step.index, "frame"), step.frame);
        put(step_key(step.code, step.game, step.index, "state"), step.state);
        put(room_key(step.code, "game"), step.game);
        use(step.code);
      },
      [&](const WalkRecord& walk) { put(room_key(walk.code, "walking"), walk.is_walking ? 1 : 0); },
      [&](const Erasure& erasure) {
        lines += room_key(erasure.code, "") + '\n' + PageStore::steps_of(erasure.code, {}) + '\n';
      }};
  for (const Record& record : records) {
    std::visit(add, record);
  }
  put(seen_key, now.seen.time_since_epoch().count());
  put(skipped_key, now.skipped.count());
  return lines;
}

}  // namespace

PageStore::PageStore(std::string_view index_lines, const Clock& clock, Write write)
    : entries_(applied({}, index_lines)),
      calendar_(clock, last_reading()),
      write_(std::move(write)) {}

std::string PageStore::steps_of(RoomCode code, std::optional<int> game) {
  return fmt::format("step/{}/{}", code.text(), game ? std::to_string(*game) + '/' : "");
}

int PageStore::last_game(RoomCode code) const {
  return static_cast<int>(number(room_key(code, "game")).value_or(0));
}

void PageStore::add_to_copy(std::string_view lines) {
  entries_ = applied(std::move(entries_), lines);
}

void PageStore::commit(std::shared_ptr<const std::vector<Record>> records,
                       std::function<void(bool saved)> done) {
  lines_ = lines_of(*records, calendar_.read());
  done_ = std::move(done);
  write_(lines_);
}

void PageStore::finish_write(bool is_saved) {
  // What the browser refuses is shown all the same, and a file is then the way to keep it.
  add_to_copy(std::exchange(lines_, {}));
  std::exchange(done_, {})(is_saved);
}

Result<std::optional<StoredRoom>> PageStore::load(RoomCode code) {
  auto room = load_from(code, last_game(code));
  if (room && std::ssize(room->steps) > recent_steps) {
    room->steps.erase(room->steps.begin(), room->steps.end() - recent_steps);
  }
  return room;
}

std::optional<StoredRoom> PageStore::load_whole(RoomCode code) {
  return load_from(code, 1);
}

Status PageStore::read_frames(RoomCode code, int game,
                              const std::function<bool(std::string_view)>& visit) {
  for (int step = 0;; ++step) {
    const auto frame = entries_.find(step_key(code, game, step, "frame"));
    if (frame == entries_.end() || !visit(frame->second)) {
      return Done{};
    }
  }
}

ExpiredRooms PageStore::expired(const KeepTimes& times, std::optional<RoomCode> /*from*/) {
  ExpiredRooms found;
  for (const auto& [key, value] : entries_) {
    if (key.ends_with("/keeping")) {
      const RoomCode code = RoomCode::parse(split(key, '/').at(1)).value();
      if (unused_for(code) > times.at(parse_count(value).value())) {
        found.codes.push_back(code);
      }
    }
  }
  return found;
}

PageStore::Entries PageStore::applied(Entries entries, std::string_view lines) {
  for (const std::string_view line : split(lines, '\n')) {
    if (const std::size_t tab = line.find('\t'); tab != std::string_view::npos) {
      entries[std::string{line.substr(0, tab)}] = line.substr(tab + 1);
    } else {
      std::erase_if(entries, [&](const auto& entry) { return entry.first.starts_with(line); });
    }
  }
  return entries;
}

std::optional<std::int64_t> PageStore::number(const std::string& key) const {
  const auto entry = entries_.find(key);
  return entry == entries_.end() ? std::nullopt : std::optional{std::stoll(entry->second)};
}

std::optional<Calendar::Reading> PageStore::last_reading() const {
  const auto seen = number(seen_key);
  if (!seen) {
    return std::nullopt;
  }
  return Calendar::Reading{std::chrono::sys_seconds{seconds{*seen}},
                           seconds{number(skipped_key).value()}};
}

Duration PageStore::unused_for(RoomCode code) {
  return calendar_.read().date().time_since_epoch() -
         seconds{number(room_key(code, "used")).value()};
}

std::optional<StoredRoom> PageStore::load_from(RoomCode code, int first_game) {
  const auto json = entries_.find(room_key(code, "json"));
  if (json == entries_.end()) {
    return std::nullopt;
  }
  StoredRoom room{.json = json->second,
                  .is_walking = number(room_key(code, "walking")) == 1,
                  .unused_for = unused_for(code)};
  for (int game = first_game; game <= last_game(code); ++game) {
    for (int step = 0; entries_.contains(step_key(code, game, step, "frame")); ++step) {
      room.steps.push_back({code, game, step, entries_.at(step_key(code, game, step, "frame")),
                            entries_.at(step_key(code, game, step, "state"))});
    }
  }
  return room;
}

}  // namespace livingboard::page
