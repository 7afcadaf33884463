#include <gtest/gtest.h>

#include "games/classic/fen.hpp"
#include "games/classic/rules.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/played_game.hpp"

namespace livingboard::classic {
namespace {

using test::json;
using test::PlayedGame;
using test::summary;

PlayedGame from(const char* fen, json options = json::object()) {
  options["fen"] = fen;
  return {rules(), {2, 2}, options};
}

TEST(Fen, ReadsTheFormsThatProgramsWrite) {
  for (const char* fen :
       {"W:W21,K30:B1,2,3", "w:b1-3:wk30,21.", R"([FEN "W:W21, K30:B1-3:H0:F9"])"}) {
    EXPECT_EQ(to_fen(*parse_fen(fen)), "W:W21,K30:B1,2,3") << fen;
  }
}

TEST(Fen, TakesAPieceOnItsFarRowForAKing) {
  EXPECT_EQ(to_fen(*parse_fen("B:W1,5:B28-29")), "B:WK1,5:B28,K29");
}

TEST(Fen, RefusesWhatCannotStand) {
  for (const char* fen : {"", ":", "X:W21:B1", "B:W21", "B:W21:B21", "B:W33:B1", "B:W32:B1-13",
                          "B:W21:B3-1", "B:W21:Bone"}) {
    EXPECT_FALSE(parse_fen(fen)) << fen;
  }
}

TEST(Classic, StartsFromAGivenPositionOnItsOwnBoard) {
  const PlayedGame game = from("W:W21,K30:B1-3");
  EXPECT_EQ(summary(game->board()), "1 2 3 / 21 K30");
  EXPECT_EQ(game.shown()["turn"], "white");

  const Options options = *test::options_of(rules(), {{"fen", "W:W21:B1"}});
  EXPECT_EQ(rules().set_up(options, Grid::large(), {2, 2}).error().detail, "size");
  EXPECT_FALSE(test::options_of(rules(), {{"fen", "W:W5:B1"}})) << "White has no move";
}

TEST(Classic, ForcesACaptureAndSaysWhose) {
  const PlayedGame game = from("B:W15,32:B1,10");
  EXPECT_EQ(game.shown()["must_capture"], json::array({1}));
  EXPECT_EQ(summary(game->choices(test::on(game->board(), 10))), "19");
  EXPECT_EQ(summary(game->choices(test::on(game->board(), 1))), "");

  const PlayedGame free = from("B:W15,32:B1,10", {{"forced_capture", false}});
  EXPECT_EQ(summary(free->choices(test::on(free->board(), 10))), "14 19");
}

TEST(Classic, IsLostWithNoPieceOrNoMove) {
  PlayedGame taken = from("B:W15:B10");
  taken.move(10, "19");
  EXPECT_EQ(taken->verdict(), (Verdict{Winner::red, Ending::none_left}));

  PlayedGame blocked = from("B:W5:B1,10");
  blocked.move(10, "14");
  EXPECT_EQ(blocked->verdict(), (Verdict{Winner::red, Ending::no_move}));
}

TEST(Classic, DrawsWhenAPositionStandsForTheThirdTime) {
  for (const bool draws : {true, false}) {
    PlayedGame game = from("B:WK32:BK1", {{"draws", draws}});
    for (int lap = 0; lap < 2; ++lap) {
      game.move(1, "5");
      game.move(32, "28");
      game.move(5, "1");
      EXPECT_FALSE(game->verdict());
      game.move(28, "32");
    }
    const Verdict drawn{Winner::draw, Ending::repetition};
    EXPECT_EQ(game->verdict(), draws ? std::optional{drawn} : std::nullopt);
  }
}

TEST(Classic, DrawsAfterFortyKingMovesEach) {
  // Red's second king moves on every tenth turn, so that no position comes three times.
  PlayedGame game = from("B:WK31:BK2,K4");
  const std::vector red_round{2, 6, 9, 14, 10, 7};
  const std::vector white_round{31, 26, 23, 27};
  const std::vector aside{4, 8, 12, 16, 20};
  std::size_t red_moves = 0;
  for (std::size_t turn = 0; turn < 40; ++turn) {
    EXPECT_FALSE(game->verdict()) << turn;
    if (turn % 10 == 9) {
      game.move(aside[turn / 10], std::to_string(aside[(turn / 10) + 1]));
    } else {
      game.move(red_round[red_moves % 6], std::to_string(red_round[(red_moves + 1) % 6]));
      ++red_moves;
    }
    game.move(white_round[turn % 4], std::to_string(white_round[(turn + 1) % 4]));
  }
  EXPECT_EQ(game->verdict(), (Verdict{Winner::draw, Ending::no_progress}));
}

TEST(Classic, RefusesACorrectionThatEndsTheGame) {
  PlayedGame game = from("B:W32:B1");
  EXPECT_EQ(game.arrange({0, 32}, Side::red).error().detail, "game_decided");
  EXPECT_TRUE(game.arrange({29, 32}, Side::white));
  EXPECT_EQ(summary(game->board()), "K29 / 32");
}

}  // namespace
}  // namespace livingboard::classic
