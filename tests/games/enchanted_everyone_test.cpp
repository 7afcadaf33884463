// The options behind Enchanted's "Everyone plays": who goes first, returns, and the round limit.

#include <gtest/gtest.h>

#include "common/json_writer.hpp"
#include "games/enchanted/rules.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/played_game.hpp"

namespace livingboard::enchanted::everyone {
namespace {

using test::json;
using test::PlayedGame;
using test::summary;

const json in_rotation{{"least_moved_first", true}};

/// Two a side, with these powers, on these squares, and Red to move.
PlayedGame playing(const json& red, const json& white, const std::vector<int>& squares,
                   json options) {
  options.update({{"deal", "preset"}, {"red_powers", red}, {"white_powers", white}});
  PlayedGame game{rules(), {2, 2}, options};
  EXPECT_TRUE(game->play({}));
  EXPECT_TRUE(game.arrange(squares, Side::red));
  return game;
}

PlayedGame plain(const std::vector<int>& squares, const json& options) {
  return playing({"rook", "latent"}, {"rook", "latent"}, squares, options);
}

std::vector<int> asked_squares(const PlayedGame& game) {
  std::vector<int> squares;
  for (const PieceId piece : game->prompt().asked) {
    squares.push_back(to_number(game->board()[piece].square));
  }
  return squares;
}

json score(int red, int white) {
  return {{"red", red}, {"white", white}};
}

TEST(LeastMovedFirst, APawnRestsUntilItsTeammatesHaveMovedAsOften) {
  PlayedGame game = plain({1, 2, 31, 32}, in_rotation);
  game.move(1, "5");
  game.move(32, "28");
  EXPECT_EQ(asked_squares(game), std::vector{2});
  EXPECT_EQ(game.shown()["resting"], json::array({0}));
  game.move(2, "7");
  game.move(31, "26");
  EXPECT_EQ(asked_squares(game), (std::vector{5, 7}));
}

TEST(LeastMovedFirst, OnlyAPawnThatIsAskedMustCapture) {
  PlayedGame game = plain({6, 4, 18, 32}, in_rotation);
  game.move(6, "10");
  game.move(18, "15");
  EXPECT_FALSE(game.shown().contains("must_capture"));
  game.move(4, "8");
  game.move(32, "28");
  EXPECT_EQ(game.shown()["must_capture"], json::array({0}));
  EXPECT_EQ(asked_squares(game), std::vector{10});
}

TEST(LeastMovedFirst, AHeldPawnIsPassedOverAndGoesFirstOnceItIsFree) {
  PlayedGame game = playing({"rook", "latent"}, {"hold", "latent"}, {1, 12, 16, 32}, in_rotation);
  game.move(1, "5");
  game.move(32, "28");
  EXPECT_EQ(asked_squares(game), std::vector{5});
  game.move(5, "9");
  game.move(16, "11");
  EXPECT_EQ(asked_squares(game), std::vector{12});
}

TEST(LeastMovedFirst, BeingMovedByAFriendIsNoMove) {
  PlayedGame game = playing({"wizard", "rook"}, {"rook", "latent"}, {1, 5, 31, 32}, in_rotation);
  game.move(1, "5x13");
  game.move(32, "28");
  EXPECT_EQ(asked_squares(game), std::vector{13});
}

TEST(ReturningPawns, SitOutTheirSidesTurnsAndTakeItsFirstEmptySquare) {
  PlayedGame game = plain({10, 1, 15, 29}, {{"return_after", 1}});
  game.move(10, "19");
  EXPECT_EQ(game.shown()["points"], score(1, 0));
  EXPECT_EQ(game.shown()["returning"], json::array({2}));
  game.move(29, "25");
  EXPECT_EQ(summary(game->board()), "1 19 / 25");
  EXPECT_EQ(game.move(1, "5").back().reason, Reason::returned);
  EXPECT_EQ(summary(game->board()), "5 19 / 25 32");
  EXPECT_EQ(game.shown()["returning"], json::array());
}

TEST(ReturningPawns, ComeAtOnceToASideThatCouldNotActWithoutThem) {
  PlayedGame game = plain({10, 1, 15, 24}, {{"return_after", 20}});
  game.move(10, "19x28");
  EXPECT_FALSE(game->verdict());
  EXPECT_EQ(summary(game->board()), "1 28 / 31 32");
  EXPECT_EQ(game.shown()["points"], score(2, 0));
}

TEST(ReturningPawns, ABombScoresForBothSides) {
  PlayedGame game =
      playing({"bomb", "rook"}, {"rook", "latent"}, {10, 6, 7, 32}, {{"return_after", 2}});
  game.move(10, "6x7");
  EXPECT_EQ(game.shown()["points"], score(1, 2));
  EXPECT_FALSE(game->verdict());
}

TEST(ReturningPawns, AReincarnateWaitsInItsFriendsPlaceAndCostsNoPoint) {
  PlayedGame game =
      playing({"reincarnate", "rook"}, {"rook", "latent"}, {4, 9, 17, 32}, {{"return_after", 5}});
  game.move(9, "14");
  game.move(17, "10");
  const Answer trade{PieceId{0}, game->choices(PieceId{0}).back()};
  ASSERT_TRUE(game->play({&trade, 1}));
  EXPECT_EQ(game.shown()["returning"], json::array({0}));
  EXPECT_EQ(game.shown()["points"], score(0, 1));
}

TEST(ReturningPawns, DoNotIncludeOneThatTheRefereePutBackOrTookOff) {
  PlayedGame game = plain({10, 1, 15, 29}, {{"return_after", 1}});
  game.move(10, "19");
  ASSERT_TRUE(game.arrange({19, 0, 30, 29}, Side::white));
  EXPECT_EQ(game.shown()["returning"], json::array());
  EXPECT_EQ(game.shown()["points"], score(1, 0));
}

TEST(ReturningPawns, AreToldToComeWhenTheRefereeTakesOffTheirLastTeammate) {
  PlayedGame game = plain({10, 1, 15, 29}, {{"return_after", 5}});
  game.move(10, "19");
  EXPECT_EQ(game.arrange({19, 1, 0, 0}, Side::white)->back().reason, Reason::returned);
  EXPECT_EQ(summary(game->board()), "1 19 / 32");
}

TEST(ReturningPawns, LeaveAStoppedGameToThePoints) {
  PlayedGame game = plain({10, 1, 15, 29}, {{"return_after", 1}});
  game.move(10, "19");
  game.move(29, "25");
  game.move(1, "5");
  game->stop(Ending::referee);
  EXPECT_EQ(game->verdict(), (Verdict{Winner::red, Ending::referee}));
  EXPECT_EQ(game.shown()["points"], score(1, 0));
}

TEST(RoundLimit, EndsTheGameAfterATurnByEachSideInTheLastRound) {
  for (const int return_after : {0, 1}) {
    PlayedGame game = plain({10, 1, 15, 29}, {{"return_after", return_after}, {"max_rounds", 2}});
    game.move(10, "19");
    EXPECT_EQ(game.shown()["round"], 1);
    game.move(29, "25");
    game.move(1, "5");
    EXPECT_EQ(game.shown()["round"], 2);
    game.move(25, "21");
    EXPECT_EQ(game->verdict(), (Verdict{Winner::red, Ending::round_limit}));
    EXPECT_EQ(game.shown()["round"], 2);
  }
}

TEST(RoundLimit, DrawsAGameWithEqualPoints) {
  PlayedGame game = plain({1, 2, 31, 32}, {{"return_after", 1}, {"max_rounds", 1}});
  game.move(1, "5");
  game.move(32, "28");
  EXPECT_EQ(game->verdict(), (Verdict{Winner::draw, Ending::round_limit}));
}

TEST(SavedGame, LoadsWithoutTheCountsThatTheseOptionsNeed) {
  const PlayedGame game{rules(), {2, 2}};
  ASSERT_TRUE(game->play({}));
  JsonWriter writer;
  game->save(writer);
  json saved = json::parse(writer.take());
  for (const char* field : {"turns", "moves", "absences", "red_points", "white_points"}) {
    ASSERT_EQ(saved.erase(field), 1U);
  }
  const auto loaded = read_json(
      saved.dump(), [](JsonValue value) { return rules().load(value, Options{rules().options}); });
  ASSERT_TRUE(loaded);
  EXPECT_EQ((*loaded)->prompt().asked, game->prompt().asked);
}

}  // namespace
}  // namespace livingboard::enchanted::everyone
