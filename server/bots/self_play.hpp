#pragma once

#include <optional>

#include "bots/bot.hpp"
#include "games/rules.hpp"

namespace livingboard {

struct PlayedGame {
  /// Empty if it was still going at the limit.
  std::optional<Verdict> verdict;
  Length length;
  /// How often each piece's own action or order was carried out: the turns in which it acted, and
  /// the steps and jumps that it made in rounds and as extra moves.
  PerPiece<int> moves;

  /// The simultaneous ones; in a game that had none, a round is a turn by each side.
  int rounds() const { return length.rounds > 0 ? length.rounds : (length.turns + 1) / 2; }
};

/// The answers that one side's bots give to a prompt, unless it is put `by_sides`.
std::vector<Answer> side_answers(const Game& game, Side side, BotLevel level, Random& random);

/// The answers that bots of these levels give to the game's prompt.
std::vector<Answer> bot_answers(const Game& game, PerSide<BotLevel> levels, Random& random);

/// Lets bots play `game` to its end, or for `round_limit` rounds, with no room and no waiting.
PlayedGame play_out(Game& game, PerSide<BotLevel> levels, Random& random, int round_limit);

}  // namespace livingboard
