#pragma once

#include <optional>

#include "common/timer.hpp"
#include "games/game.hpp"

namespace livingboard {

class JsonValue;
class JsonWriter;

/// A game's limit of minutes. When they are up it calls a last round: one in which everybody moves,
/// or a turn for each side. Its times are those of the play clock.
class GameClock {
 public:
  GameClock(int minutes, Instant now);
  /// It must be told to `skip_to` the present.
  static GameClock read(JsonValue saved);

  int minutes() const { return minutes_; }
  Duration left(Instant now) const;
  bool is_last_round() const { return turns_left_.has_value(); }
  /// Whether the game must end, and not ask this.
  bool ends_before(const Prompt& prompt) const;

  void run_to(Instant now);
  /// Lets the time since the last call go uncounted.
  void skip_to(Instant now) { read_at_ = now; }

  void note_opened(const Prompt& prompt);
  void note_answered(const Prompt& prompt);
  /// After an undo, a last round is called anew.
  void note_undone() { turns_left_.reset(); }

  friend void write_json(JsonWriter& json, const GameClock& clock);

 private:
  int minutes_;
  Duration left_;
  Instant read_at_;
  /// Of the last round, once that is called.
  std::optional<int> turns_left_;
};

}  // namespace livingboard
