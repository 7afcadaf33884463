#include "bots/self_play.hpp"

#include <gtest/gtest.h>

#include "games/enchanted/rules.hpp"
#include "games/tag/rules.hpp"
#include "tests/support/played_game.hpp"

namespace livingboard {
namespace {

TEST(SelfPlay, CountsAMoveOnlyForThePawnWhoseTurnItWas) {
  const test::PlayedGame game{
      enchanted::rules(), {12, 12}, {{"return_after", 1}, {"max_rounds", 30}}};
  Random random{1};
  const PlayedGame played = play_out(*game, {}, random, 1'000);
  int moves = 0;
  for (const PieceId piece : game->board().pieces()) {
    moves += played.moves[piece];
  }
  EXPECT_EQ(moves, played.length.turns);
}

TEST(SelfPlay, CountsAnOrderAsAMoveOnlyIfThePieceGotThere) {
  const test::PlayedGame game{tag::rules(), {12, 12}, {{"stage_one", false}, {"max_rounds", 1}}};
  const Board before = game->board();
  Random random{1};
  const PlayedGame played = play_out(*game, {}, random, 1'000);
  for (const PieceId piece : before.pieces()) {
    EXPECT_EQ(played.moves[piece], game->board()[piece].square == before[piece].square ? 0 : 1);
  }
}

TEST(SelfPlay, ThinkingBotsWinOnPointsWherePawnsReturn) {
  const Options options = *enchanted::rules().preset("everyone_plays");
  for (const BotLevel level : {BotLevel::better, BotLevel::strong}) {
    for (const Side side : both_sides) {
      PerSide<BotLevel> levels;
      levels[side] = level;
      Random random{1};
      const Options brief = *options.with({{"max_rounds", 12}});
      const auto game = enchanted::rules().start({Grid::small(), {4, 4}, brief, 1}).game;
      EXPECT_EQ(play_out(*game, levels, random, 1'000).verdict.value().winner, win_for(side));
    }
  }
}

}  // namespace
}  // namespace livingboard
