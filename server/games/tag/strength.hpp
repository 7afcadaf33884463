#pragma once

#include "games/tag/state.hpp"

namespace livingboard::tag {

/// How well a side stands, for the bots, at about 100 for a piece.
int strength(const State& state, Side side);

/// How far ahead `side` is on that scale, with an eye for who can still be reached.
int appraisal(const State& state, Side side);

}  // namespace livingboard::tag
