#include "games/tag/strength.hpp"

#include <algorithm>

namespace livingboard::tag {
namespace {

constexpr int piece_worth = 100;
/// It's side moves only forward, so each row that a piece has gone leaves fewer whom it can reach.
constexpr int cost_of_row = 4;
constexpr int cost_of_being_it = 60;
constexpr int cost_of_distance = 20;
constexpr int cost_of_burnt_round = 10;
constexpr int out_of_reach = 6;

/// Divided among the pieces of It's side that still have an opponent ahead: the last of them is
/// worth the most.
constexpr int cost_of_overrun_now = 600;
/// The same for the other side, which may be It next.
constexpr int cost_of_overrun_later = 300;

/// From It to the nearest opponent that it may tag and has not left behind.
int distance_to_quarry(const State& state, PieceId it) {
  const Board& board = state.board;
  const Grid grid = board.grid();
  const Piece& chaser = board[it];
  int nearest = out_of_reach;
  for (const PieceId quarry : board.standing(opponent(chaser.side))) {
    const Square square = board[quarry].square;
    const int lead = grid.progress(square, chaser.side) - grid.progress(chaser.square, chaser.side);
    if (quarry != state.barred() && lead >= -1) {
      nearest = std::min(nearest, grid.distance(chaser.square, square));
    }
  }
  return nearest;
}

/// How many of the side's pieces have an opponent on a row ahead of them.
int pursuers(const Board& board, Side side) {
  const auto row_of = [&](PieceId piece) {
    return board.grid().progress(board[piece].square, side);
  };
  int last_row = 0;
  for (const PieceId quarry : board.standing(opponent(side))) {
    last_row = std::max(last_row, row_of(quarry));
  }
  return static_cast<int>(std::ranges::count_if(
      board.standing(side), [&](PieceId piece) { return row_of(piece) < last_row; }));
}

int cost_of_overrun(const State& state, Side side) {
  const int cost = state.is_it(side) ? cost_of_overrun_now : cost_of_overrun_later;
  return state.chase ? cost / (1 + pursuers(state.board, side)) : 0;
}

}  // namespace

int strength(const State& state, Side side) {
  const Board& board = state.board;
  int sum = piece_worth * state.returns.points()[side];
  for (const PieceId piece : board.standing(side)) {
    sum += piece_worth - (cost_of_row * board.grid().progress(board[piece].square, side));
  }
  if (const auto it = state.it(); it && state.is_it(side)) {
    sum -= cost_of_being_it + (cost_of_distance * distance_to_quarry(state, *it));
    sum -= cost_of_burnt_round * (state.fuse_length() - state.chase.value().fuse);
  }
  return sum;
}

int appraisal(const State& state, Side side) {
  const auto standing = [&](Side one) {
    return strength(state, one) - cost_of_overrun(state, one);
  };
  return standing(side) - standing(opponent(side));
}

}  // namespace livingboard::tag
