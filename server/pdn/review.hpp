#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/classic/classic_game.hpp"
#include "pdn/reader.hpp"

namespace livingboard::pdn {

enum class Fault : std::uint8_t {
  other_game,
  bad_position,
  unreadable,
  empty_square,
  wrong_side,
  illegal_move,
  must_capture,
  unfinished_jump,
  ambiguous,
  game_over,
  too_long,
};

constexpr auto names_of(Fault /*unused*/) {
  return name_list("other_game", "bad_position", "unreadable", "empty_square", "wrong_side",
                   "illegal_move", "must_capture", "unfinished_jump", "ambiguous", "game_over",
                   "too_long");
}

/// What gives away another kind of draughts that has no GameType tag.
enum class Sign : std::uint8_t { white_first, high_squares, lettered_squares };

constexpr auto names_of(Sign /*unused*/) {
  return name_list("white_first", "high_squares", "lettered_squares");
}

struct Problem {
  Fault cause = Fault::unreadable;
  /// Counts both sides' moves from 1. It is 0 if the game cannot begin.
  int ply = 0;
  /// The move as it is written; or else the other game's name, or the FEN.
  std::string text;
  std::optional<Sign> sign;
  std::optional<classic::FenFlaw::Kind> flaw;
  /// What the sign or the flaw is about.
  std::optional<int> square;
  std::optional<Side> side;
};

/// A record, held against the rules.
struct Review {
  /// Empty if the game cannot begin.
  std::optional<classic::Position> start;
  /// Without draws, since a recorded game may go on past one that nobody claimed.
  Options options;
  /// As far as they are legal.
  std::vector<Answer> moves;
  std::optional<Problem> problem;
};

Review review(const Record& record);

}  // namespace livingboard::pdn
