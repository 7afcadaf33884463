#pragma once

#include <cstdint>

#include "board/side.hpp"

namespace livingboard {

enum class Winner : std::uint8_t { red, white, draw };

constexpr auto names_of(Winner /*unused*/) {
  return name_list("red", "white", "draw");
}

constexpr Winner win_for(Side side) {
  return side == Side::red ? Winner::red : Winner::white;
}

enum class Ending : std::uint8_t {
  one_left,
  no_move,
  repetition,
  no_progress,
  nobody_to_tag,
  round_limit,
  none_left,
  one_each,
  fewer_losses,
  no_captures,
  referee,
  too_long,
};

constexpr auto names_of(Ending /*unused*/) {
  return name_list("one_left", "no_move", "repetition", "no_progress", "nobody_to_tag",
                   "round_limit", "none_left", "one_each", "fewer_losses", "no_captures", "referee",
                   "too_long");
}

struct Verdict {
  Winner winner = Winner::draw;
  Ending ending = Ending::referee;

  bool operator==(const Verdict&) const = default;
};

}  // namespace livingboard
