#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "common/random.hpp"
#include "games/game.hpp"

namespace livingboard {

enum class BotLevel : std::uint8_t {
  /// Picks evenly among its legal answers, unless one is obvious.
  simple,
  /// Searches, under a budget of positions.
  better,
  /// Searches further and judges more finely, under a larger one.
  strong,
};

constexpr auto names_of(BotLevel /*unused*/) {
  return name_list("simple", "better", "strong");
}

class Plan;

/// All that a bot is given to think with. It shares nothing with the live game, so another thread
/// may think about it.
struct Puzzle {
  std::unique_ptr<const Game> view;
  PieceId piece{};
  BotLevel level = BotLevel::simple;
  std::uint64_t seed = 0;
  /// For a strong bot's secret order. Teammates that are posed together share it.
  std::shared_ptr<Plan> plan;

  /// One for each piece, to be thought about one after another. Strong bots that are posed together
  /// agree on their side's secret orders, for the cost of one.
  static std::vector<Puzzle> pose_all(const Game& game, const PieceList& pieces, BotLevel level,
                                      Random& random);
};

/// Half a piece, on the scale of `Game::advantage`. A bot takes less for no difference.
inline constexpr int clear_lead = 50;

struct Idea {
  Answer answer;
  /// On the scale of `Game::advantage`. The simple bot rates all alike.
  int worth = 0;
};

/// The answers open to the puzzle's piece, or in a turn by hands to its whole side: best first, and
/// equals in random order. The same puzzle gives the same ideas.
std::vector<Idea> think(const Puzzle& puzzle);

/// Whether the first of `ideas` is worth far more than any by another piece.
bool is_clearly_best(const std::vector<Idea>& ideas);

}  // namespace livingboard
