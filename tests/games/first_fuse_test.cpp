// A game of Tag Checkers that starts in stage two, with the sides still far apart.

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "common/json_writer.hpp"
#include "games/tag/rules.hpp"
#include "tests/support/played_game.hpp"

namespace livingboard::tag {
namespace {

using test::json;
using test::PlayedGame;

PieceId it_of(const Game& game) {
  return game.prompt().caller.value();
}

json gauge_of(const Game& game) {
  JsonWriter writer;
  game.describe(writer.begin_object());
  const json shown = json::parse(writer.end_object().take());
  return {shown.value("fuse", 0), shown.value("fuse_length", 0)};
}

/// The fewest steps forward that bring It next to an opponent, if the opponents stand still and its
/// teammates make way.
int steps_to_a_tag(const Game& game) {
  const Board& board = game.board();
  const Piece& it = board[it_of(game)];
  std::set<Square> reached{it.square};
  for (int steps = 0; steps < board.grid().size(); ++steps) {
    std::set<Square> next;
    for (const Square square : reached) {
      for (const Direction way : {Direction::forward_left, Direction::forward_right}) {
        const Square ahead = board.grid().neighbour(square, it.side, way);
        if (const auto other = board.at(ahead); other && board[*other].side != it.side) {
          return steps;
        }
        next.insert(ahead);
      }
    }
    reached = next;
  }
  return max_squares;
}

/// Nobody moves, so that one It after another burns out where it began.
void expect_each_it_to_have_time(const Setup& setup, int heirs) {
  const auto game = rules().start(setup).game;
  for (int its = 0; its <= heirs && !game->verdict(); ++its) {
    const json gauge = gauge_of(*game);
    EXPECT_EQ(gauge[0], gauge[1]);
    EXPECT_LE(steps_to_a_tag(*game), gauge[0]);
    for (const PieceId it = it_of(*game); !game->verdict() && it_of(*game) == it;) {
      ASSERT_TRUE(game->play({}));
    }
  }
}

void expect_time_in_every_lineup(const json& changes, int heirs) {
  const Options options = *test::options_of(rules(), changes);
  Random random{1};
  for (const Grid grid : {Grid::small(), Grid::standard(), Grid::large()}) {
    for (int red = min_side_count; red <= grid.capacity(); ++red) {
      for (int white = min_side_count; white <= grid.capacity(); ++white) {
        SCOPED_TRACE(testing::Message() << red << " and " << white << " on " << grid.size());
        for (int game = 0; game < (heirs == 0 ? 20 : 2); ++game) {
          expect_each_it_to_have_time({grid, {red, white}, options, random.next()}, heirs);
        }
      }
    }
  }
}

TEST(FirstFuse, EvenTheShortestLetsItReachSomeoneWithAnyHeadCountOnAnyBoard) {
  expect_time_in_every_lineup({{"stage_one", false}, {"fuse", 1}}, 0);
}

TEST(FirstFuse, TheUsualOneAlsoSufficesForWhoeverTakesOverFromFurtherBack) {
  expect_time_in_every_lineup({{"stage_one", false}}, Grid::large().capacity());
}

TEST(FirstFuse, IsLongerByTheEmptyRowsUntilTheFirstTag) {
  PlayedGame game{rules(), {4, 4}, {{"stage_one", false}}};
  EXPECT_EQ(gauge_of(*game), json({11, 11}));

  ASSERT_TRUE(game->correct({.pieces = {{PieceId{0}, Square{14}}, {PieceId{4}, Square{18}}}}));
  ASSERT_TRUE(game->correct({.it = PieceId{0}}));
  EXPECT_EQ(gauge_of(*game), json({11, 11}));
  ASSERT_TRUE(game->play({}));
  game.move(14, "18");
  EXPECT_EQ(gauge_of(*game), json({5, 5}));
}

TEST(FirstFuse, IsNotLitInAGameWithoutOne) {
  const PlayedGame game{rules(), {4, 4}, {{"stage_one", false}, {"fuse", 0}}};
  EXPECT_FALSE(game.shown().contains("fuse_length"));
}

TEST(FirstFuse, StaysAsItWasInAGameThatWasSavedWithoutTheLongerOne) {
  const json options{{"stage_one", false}};
  JsonWriter writer;
  PlayedGame {
    rules(), {4, 4}, options
  } -> save(writer);
  json saved = json::parse(writer.take());
  saved.erase("extra_fuse");
  saved["chase"]["fuse"] = 1;

  const auto game = std::move(*read_json(saved.dump(), [&](JsonValue value) {
    return rules().load(value, *test::options_of(rules(), options));
  }));
  EXPECT_EQ(gauge_of(*game), json({1, 5}));
  ASSERT_TRUE(game->play({}));
  EXPECT_EQ(gauge_of(*game), json({5, 5}));
}

}  // namespace
}  // namespace livingboard::tag
