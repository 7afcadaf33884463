#include <cstdlib>

#include <gtest/gtest.h>

#include "bots/self_play.hpp"
#include "games/classic/rules.hpp"
#include "games/enchanted/rules.hpp"
#include "games/tag/rules.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/played_game.hpp"

namespace livingboard {
namespace {

/// On alternating sides, with a draw as a half. The benchmark plays far more games.
int percent_against_the_better_bot(const Rules& rules, int games) {
  int halves = 0;
  for (int seed = 0; seed < games; ++seed) {
    const Side side = both_sides[seed % 2];
    PerSide<BotLevel> levels{BotLevel::better, BotLevel::better};
    levels[side] = BotLevel::strong;
    Random random{static_cast<std::uint64_t>(seed)};
    const Setup setup{Grid::standard(), {12, 12}, Options{rules.options}, random.next()};
    const auto game = rules.start(setup).game;
    const Winner winner = play_out(*game, levels, random, 1'000).verdict.value().winner;
    halves += winner == win_for(side) ? 2 : (winner == Winner::draw ? 1 : 0);
  }
  return 50 * halves / games;
}

/// Sanitizers slow a search twentyfold, and look for other faults than weak play.
class StrongBotInGames : public testing::Test {
  void SetUp() override {
    if (std::getenv("LIVINGBOARD_SANITIZED") != nullptr) {
      GTEST_SKIP();
    }
  }
};

TEST_F(StrongBotInGames, BeatsTheBetterBotAtClassicCheckers) {
  EXPECT_GE(percent_against_the_better_bot(classic::rules(), 6), 75);
}

TEST_F(StrongBotInGames, BeatsTheBetterBotAtEnchantedCheckers) {
  EXPECT_GE(percent_against_the_better_bot(enchanted::rules(), 8), 75);
}

TEST_F(StrongBotInGames, BeatsTheBetterBotAtTagCheckers) {
  EXPECT_GE(percent_against_the_better_bot(tag::rules(), 10), 70);
}

std::vector<Idea> ideas_of(const Game& game, PieceId piece, std::uint64_t seed) {
  Random random{seed};
  return think(Puzzle::pose_all(game, {piece}, BotLevel::strong, random).front());
}

TEST(StrongBot, GivesOneManToTakeTwo) {
  // After 15-19, White must take 24x15, and 11x18x25 follows.
  const test::PlayedGame game{classic::rules(), {2, 2}, {{"fen", "B:W22,24,32:B8,11,15"}}};
  const auto ideas = ideas_of(*game, PieceId{0}, 1);
  EXPECT_EQ(test::summary(ideas.front().answer.choice), "19");
}

TEST(StrongBot, RanksEveryAnswerAndFollowsItsSeed) {
  const test::PlayedGame turn{enchanted::rules(), {12, 12}, {{"deal", "by_square"}}};
  const test::PlayedGame round{tag::rules(), {12, 12}, {{"stage_one", false}}};
  for (const Game* game : {&*turn, &*round}) {
    const Prompt prompt = game->prompt();
    const PieceId piece = prompt.asked.back();
    std::size_t open = 0;
    for (const PieceId other : is_hidden(prompt.manner) ? PieceList{piece} : prompt.asked) {
      open += game->choices(other).size();
    }
    const auto ideas = ideas_of(*game, piece, 1);
    EXPECT_EQ(ideas.size(), open);
    EXPECT_TRUE(std::ranges::equal(ideas, ideas_of(*game, piece, 1), [](auto& one, auto& other) {
      return one.answer.piece == other.answer.piece && one.answer.choice == other.answer.choice &&
             one.worth == other.worth;
    }));
  }
}

}  // namespace
}  // namespace livingboard
