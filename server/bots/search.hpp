#pragma once

// The better bot's two ways to fill in `Idea::worth`. Each plays a bounded number of positions and
// lists a bounded number of choices, so that thinking takes the same course on every machine.

#include <span>

#include "bots/bot.hpp"

namespace livingboard {

/// For open play: alpha-beta search, deepened while the budget lasts.
void rate_by_search(const Game& game, std::span<Idea> ideas);

/// For one piece's secret order: tries each against the same random guesses at everyone else's.
void rate_by_sampling(const Game& game, std::span<Idea> ideas, Random& random);

}  // namespace livingboard
