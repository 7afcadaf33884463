#pragma once

#include "games/enchanted/state.hpp"

namespace livingboard::enchanted {

/// A bot's guess at what a side has, at about 100 for a pawn. `must_capture` is about the side to
/// move.
int strength(const State& state, Side side, bool must_capture);

/// What it is worth to have lost fewer pawns, after so many of the quiet turns that make it a win.
int worth_of_leading(int quiet_turns, int turns_to_win);

}  // namespace livingboard::enchanted
