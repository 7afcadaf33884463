#pragma once

#include <cstdint>

#include "board/side.hpp"
#include "games/ending.hpp"

namespace livingboard {

enum class Winner : std::uint8_t { red, white, draw };

constexpr auto names_of(Winner /*unused*/) {
  return name_list("red", "white", "draw");
}

constexpr Winner win_for(Side side) {
  return side == Side::red ? Winner::red : Winner::white;
}

/// The side with the higher score, or a draw.
constexpr Winner winner_by(PerSide<int> score) {
  if (score.red == score.white) {
    return Winner::draw;
  }
  return score.red > score.white ? Winner::red : Winner::white;
}

struct Verdict {
  Winner winner = Winner::draw;
  Ending ending = Ending::referee;

  bool operator==(const Verdict&) const = default;
};

}  // namespace livingboard
