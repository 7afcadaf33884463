#pragma once

#include <span>

#include "bots/bot.hpp"

namespace livingboard {

/// The strong bot's way to fill in `Idea::worth` in open play: it ranks all ideas by a short
/// search, and then deepens that only to find the best. The work is counted, and never timed.
void rate_by_deep_search(const Game& game, std::span<Idea> ideas);

}  // namespace livingboard
