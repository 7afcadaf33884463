#include <gtest/gtest.h>

#include "board/correction.hpp"
#include "board/moves.hpp"
#include "tests/support/diagram.hpp"

namespace livingboard::test {
namespace {

TEST(Grid, LeftAndRightAreThoseOfSomeoneFacingTheirFarRow) {
  const Grid grid = Grid::standard();
  EXPECT_EQ(grid.neighbour(square(10), Side::red, Direction::forward_left), square(15));
  EXPECT_EQ(grid.neighbour(square(10), Side::red, Direction::forward_right), square(14));
  EXPECT_EQ(grid.neighbour(square(23), Side::white, Direction::forward_left), square(18));
  EXPECT_EQ(grid.neighbour(square(23), Side::white, Direction::forward_right), square(19));
  EXPECT_EQ(grid.neighbour(square(4), Side::red, Direction::forward_left), Square::none);
}

TEST(Grid, DirectionUndoesNeighbourOnBothBoards) {
  for (const Grid grid : {Grid::small(), Grid::standard(), Grid::large()}) {
    int pairs = 0;
    for (int number = 1; number <= grid.square_count(); ++number) {
      for (const Side side : both_sides) {
        for (const Direction direction : all_directions) {
          const Square next = grid.neighbour(square(number), side, direction);
          pairs += next != Square::none && grid.direction(square(number), next, side) == direction;
        }
      }
    }
    EXPECT_EQ(pairs, 4 * (grid.size() - 1) * (grid.size() - 1));
  }
}

TEST(Board, RedTakesTheLowestSquaresAndWhiteTheHighest) {
  EXPECT_EQ(summary(Board::set_up(Grid::standard(), {5, 2})), "1 2 3 4 5 / 31 32");
  EXPECT_EQ(summary(Board::set_up(Grid::large(), {2, 3})), "1 2 / 48 49 50");
  EXPECT_EQ(summary(Board::set_up(Grid::small(), {6, 2})), "1 2 3 4 5 6 / 17 18");
  EXPECT_EQ(Grid::small().capacity(), 6);
  EXPECT_EQ(Grid::fitting(2), Grid::standard());
  EXPECT_EQ(Grid::standard().capacity(), 12);
  EXPECT_EQ(Grid::large().capacity(), 20);
}

TEST(Board, AnEditMayTradeSquaresButNotShareOrLeaveThem) {
  const Board board = Board::set_up(Grid::standard(), {2, 2});
  const PieceId one = on(board, 1);
  const auto traded = edited(board, {{one, square(2)}, {on(board, 2), square(1), true}});
  EXPECT_EQ(summary(*traded), "K1 2 / 31 32");
  EXPECT_EQ(edited(board, {{one, square(2)}}).error().detail, "shared_square");
  EXPECT_EQ(edited(board, {{one, square(33)}}).error().detail, "off_board");
}

TEST(Moves, AJumpGoesOnWhileItCanAndIsForced) {
  const Board board = draw(R"(
      r   .   .   .
    .   .   .   .
      .   r   .   .
    .   .   w   .
      .   .   .   .
    .   .   w   w
      .   .   .   .
    .   .   .   .  )");
  const Turn forced{board, Side::red, true};
  EXPECT_EQ(forced.movers(), PieceList{on(board, 10)});
  EXPECT_EQ(summary(forced.moves(on(board, 10))), "19x26 19x28");

  const Turn free{board, Side::red, false};
  EXPECT_EQ(free.movers().size(), 2U);
  EXPECT_EQ(summary(free.moves(on(board, 10))), "14 19x26 19x28");
}

TEST(Moves, AManIsCrownedOnTheFarRowAndItsMoveEndsThere) {
  Board board = draw(R"(
      .   .   .   .
    .   .   .   .
      .   .   .   .
    .   .   .   .
      .   .   .   .
    .   r   .   .
      .   w   w   .
    .   .   .   .  )");
  const Choices moves = jumps(board, on(board, 22));
  ASSERT_EQ(summary(moves), "31");
  Events events;
  make_move(board, on(board, 22), moves.front(), events);
  EXPECT_EQ(summary(board), "K31 / 27");
}

TEST(Moves, AKingMayJumpAroundARingBackToItsSquare) {
  const Board board = draw(R"(
      .   .   .   .
    .   .   .   .
      .   R   .   .
    .   w   w   .
      .   .   .   .
    .   w   w   .
      .   .   .   .
    .   .   .   .  )");
  EXPECT_EQ(summary(jumps(board, on(board, 10))), "17x26x19x10 19x26x17x10");
}

// Aart Bik's counts for English draughts.
TEST(Moves, GiveThePublishedPathCountsToDepthTen) {
  const Board start = Board::set_up(Grid::standard(), {12, 12});
  int depth = 0;
  for (const std::uint64_t paths :
       {7, 49, 302, 1'469, 7'361, 36'768, 179'740, 845'931, 3'963'680, 18'391'564}) {
    EXPECT_EQ(count_paths(start, Side::red, ++depth), paths);
  }
}

}  // namespace
}  // namespace livingboard::test
