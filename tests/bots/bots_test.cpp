#include <cstdlib>
#include <map>
#include <utility>

#include <gtest/gtest.h>

#include "bots/self_play.hpp"
#include "games/classic/rules.hpp"
#include "games/enchanted/rules.hpp"
#include "games/tag/rules.hpp"

namespace livingboard {
namespace {

constexpr PerSide<BotLevel> both_simple{BotLevel::simple, BotLevel::simple};

std::unique_ptr<Game> new_game(std::string_view preset, std::uint64_t seed) {
  return tag::rules().start({Grid::standard(), {12, 12}, *tag::rules().preset(preset), seed}).game;
}

TEST(SimpleBot, PicksEvenlyAmongItsOrders) {
  const auto game = new_game("everyone_plays", 1);
  const PieceId piece{9};
  ASSERT_EQ(game->choices(piece).size(), 3U);
  Random random{1};
  std::map<Path, int> picks;
  for (int count = 0; count < 3'000; ++count) {
    ++picks[think(Puzzle::pose_all(*game, {piece}, BotLevel::simple, random).front())
                .front()
                .answer.choice.path];
  }
  ASSERT_EQ(picks.size(), 3U);
  for (const auto& [path, count] : picks) {
    EXPECT_NEAR(count, 1'000, 100);
  }
}

TEST(SimpleBot, AlwaysTags) {
  Random random{1};
  int chances = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    for (const auto game = new_game("standard", seed); !game->verdict();) {
      const auto answers = bot_answers(*game, both_simple, random);
      if (game->prompt().question == Question::tag) {
        ++chances;
        EXPECT_EQ(answers.front().choice.kind, ChoiceKind::tag);
      }
      ASSERT_TRUE(game->play(answers));
    }
  }
  EXPECT_GE(chances, 20);
}

/// Two pieces take turns for ever, each among 300 choices that change nothing.
class WideGame final : public Game {
 public:
  explicit WideGame(std::size_t& listed) : listed_(&listed) {}

  const Board& board() const override { return board_; }
  std::optional<Verdict> verdict() const override { return std::nullopt; }
  Prompt prompt() const override { return {.asked = {static_cast<PieceId>(turns_ % 2)}}; }
  Choices choices(PieceId /*piece*/) const override {
    *listed_ += 300;
    return Choices(300);
  }
  Result<Events> play(std::span<const Answer> /*answers*/) override {
    ++turns_;
    return Events{};
  }
  Result<Events> correct(const Correction& /*correction*/) override { return Events{}; }
  void stop(Ending /*ending*/) override {}
  void end_with(Verdict /*verdict*/) override {}
  void describe(JsonWriter& /*json*/) const override {}
  void save(JsonWriter& /*json*/) const override {}
  std::unique_ptr<Game> clone() const override { return std::make_unique<WideGame>(*this); }
  std::unique_ptr<Game> seen_by(PieceId /*piece*/, std::uint64_t /*seed*/) const override {
    return clone();
  }
  int advantage(Side /*side*/) const override { return 0; }

 private:
  std::size_t* listed_;
  Board board_ = Board::set_up(Grid::standard(), {1, 1});
  int turns_ = 0;
};

TEST(BetterBot, CountsTheChoicesThatItListsAndDoesNotPlay) {
  std::size_t listed = 0;
  Random random{1};
  think(Puzzle::pose_all(WideGame{listed}, {PieceId{0}}, BotLevel::better, random).front());
  EXPECT_GT(listed, 1'000U) << "it looks ahead";
  EXPECT_LT(listed, 10'000U);
}

TEST(StrongBot, CountsTheChoicesThatItListsAndDoesNotPlay) {
  std::size_t listed = 0;
  Random random{1};
  think(Puzzle::pose_all(WideGame{listed}, {PieceId{0}}, BotLevel::strong, random).front());
  EXPECT_GT(listed, 10'000U) << "it looks ahead";
  EXPECT_LT(listed, 45'000U);
}

/// Of 200 games of 12 against 12, with the sides alternating. Sanitizers slow a search twentyfold,
/// and look for other faults than weak play, so they get the first 20.
int percent_won_against_the_simple_bot(const Rules& rules) {
  const int games = std::getenv("LIVINGBOARD_SANITIZED") == nullptr ? 200 : 20;
  int wins = 0;
  for (std::uint64_t seed = 0; std::cmp_less(seed, games); ++seed) {
    const Side side = both_sides[seed % 2];
    PerSide<BotLevel> levels = both_simple;
    levels[side] = BotLevel::better;
    Random random{seed};
    const auto game = rules.start({Grid::standard(), {12, 12}, Options{rules.options}, seed}).game;
    wins += play_out(*game, levels, random, 1'000).verdict.value().winner == win_for(side) ? 1 : 0;
  }
  testing::Test::RecordProperty("wins", wins);
  return 100 * wins / games;
}

TEST(BetterBot, WinsSeventyPercentOfTagCheckers) {
  EXPECT_GE(percent_won_against_the_simple_bot(tag::rules()), 70);
}

TEST(BetterBot, WinsNinetyPercentOfEnchantedCheckers) {
  EXPECT_GE(percent_won_against_the_simple_bot(enchanted::rules()), 90);
}

TEST(BetterBot, WinsNinetyPercentOfClassicCheckers) {
  EXPECT_GE(percent_won_against_the_simple_bot(classic::rules()), 90);
}

}  // namespace
}  // namespace livingboard
