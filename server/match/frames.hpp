#pragma once

// What everyone may see of a match's steps: live, and in a replay.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "games/game.hpp"

namespace livingboard {

/// What makes a step, other than the answer to a question.
enum class Act : std::uint8_t { start, undo, correction, end, substitution, hand_over, rename };

constexpr auto names_of(Act /*unused*/) {
  return name_list("start", "undo", "correction", "end", "substitution", "hand_over", "rename");
}

using Cause = std::variant<Act, Question>;

struct Step {
  int index = 0;
  Cause cause;
  Events events;
  /// Set for a change of who plays a piece, which leaves the game and its prompt as they are.
  std::optional<PieceId> piece;
  int undone = 0;

  static Step read(JsonValue saved);
};

/// How much of a step a reader gets.
enum class Detail : std::uint8_t {
  all,
  /// Without everyone's moves, for a phone that shows only its own.
  news,
};

std::string step_json(const Step& step, Detail detail);

/// A step, with the JSON of how it left things. Each text is written once, for all who need it.
struct Frame {
  Step step;
  std::string whole_step;
  std::string position;
  /// Only for the start, and for a change of who plays.
  std::string players;
  /// What it takes to play on from here. Not for showing.
  std::string checkpoint;
};

/// Opens the object of the protocol's Replay, with its format and version.
void begin_replay(JsonWriter& json);
/// Adds the fields of a Replay's frame to an open object.
void describe(JsonWriter& json, const Frame& frame);

}  // namespace livingboard
