#include "room/state/game_clock.hpp"

#include <algorithm>

#include "common/json_reader.hpp"
#include "common/json_writer.hpp"

namespace livingboard {
namespace {

constexpr int turns_in_a_round = 2;

/// What follows from a move, such as a tag, belongs to that move's turn.
int turns_in(const Prompt& prompt) {
  if (prompt.manner == Manner::in_secret) {
    return turns_in_a_round;
  }
  return prompt.manner == Manner::by_hands ? 1 : 0;
}

}  // namespace

GameClock::GameClock(int minutes, Instant now)
    : minutes_(minutes), left_(std::chrono::minutes{minutes}), read_at_(now) {}

GameClock GameClock::read(JsonValue saved) {
  GameClock clock{saved["minutes"].as<int>(), Instant{}};
  clock.left_ = Duration{saved["left_ms"].as<int>()};
  clock.turns_left_ = saved.optional<int>("turns_left");
  return clock;
}

Duration GameClock::left(Instant now) const {
  return std::max(left_ - (now - read_at_), Duration{0});
}

bool GameClock::ends_before(const Prompt& prompt) const {
  return turns_left_ == 0 && turns_in(prompt) > 0;
}

void GameClock::run_to(Instant now) {
  left_ = left(now);
  read_at_ = now;
}

void GameClock::note_opened(const Prompt& prompt) {
  if (!turns_left_ && left_ == Duration{0} && turns_in(prompt) > 0) {
    turns_left_ = turns_in_a_round;
  }
}

void GameClock::note_answered(const Prompt& prompt) {
  if (turns_left_) {
    turns_left_ = std::max(*turns_left_ - turns_in(prompt), 0);
  }
}

void write_json(JsonWriter& json, const GameClock& clock) {
  json.begin_object().field("minutes", clock.minutes_).field("left_ms", clock.left_.count());
  json.field("turns_left", clock.turns_left_).end_object();
}

}  // namespace livingboard
