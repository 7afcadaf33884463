#pragma once

// When a game is over, and who has won it.

#include <optional>

#include "games/enchanted/state.hpp"
#include "games/enchanted/variant.hpp"

namespace livingboard::enchanted {

/// The result, if the game is over before the turn that is about to begin.
std::optional<Verdict> decided(const State& state, const Variant& variant, bool can_move);

/// The side with more points where pawns return, and else with fewer losses. It may be a draw.
Winner leader(const State& state, const Variant& variant);

/// Of both sides together, until the game ends for want of a capture.
int turns_left(const State& state, const Variant& variant);

bool is_past_last_round(const State& state, const Variant& variant);

}  // namespace livingboard::enchanted
