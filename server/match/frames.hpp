#pragma once

// What everyone may see of a match, as JSON: live, and in a replay.

#include <cstdint>
#include <string>

#include "match/match.hpp"

namespace livingboard {

/// How much of a step a reader gets.
enum class Detail : std::uint8_t {
  all,
  /// Without everyone's moves, for a phone that shows only its own.
  news,
};

/// `number` counts the games of its room or file.
std::string position_json(const Match& match, int number);
std::string step_json(const Step& step, Detail detail);

/// Opens the object of the protocol's Replay, with its format and version.
void begin_replay(JsonWriter& json);
/// Opens the object of a Replay's frame, with the match's last step and its position.
void begin_frame(JsonWriter& json, const Match& match, int number);

}  // namespace livingboard
