#include "games/classic/strength.hpp"

#include <algorithm>

namespace livingboard::classic {
namespace {

constexpr int man_worth = 100;
constexpr int king_worth = 140;
constexpr int worth_of_row = 2;
/// For the side that is ahead, so that its kings close in instead of shuffling to a draw.
constexpr int cost_of_distance = 3;

constexpr int worth_of_guard = 12;
constexpr int worth_of_centre = 4;
/// Shared among the pieces that are left, so that the side that is ahead trades.
constexpr int worth_of_lead = 400;

int material(const Board& board, Side side) {
  int sum = 0;
  for (const PieceId id : board.standing(side)) {
    const Piece& piece = board[id];
    const int rows = board.grid().progress(piece.square, side);
    sum += piece.king ? king_worth : man_worth + (worth_of_row * rows);
  }
  return sum;
}

/// From each of the side's kings to its nearest opponent.
int distance_to_quarry(const Board& board, Side side) {
  int sum = 0;
  for (const PieceId king : board.standing(side)) {
    int nearest = board[king].king ? board.grid().size() : 0;
    for (const PieceId quarry : nearest > 0 ? board.standing(opponent(side)) : PieceList{}) {
      nearest = std::min(nearest, board.grid().distance(board[king].square, board[quarry].square));
    }
    sum += nearest;
  }
  return sum;
}

/// Men on the home row keep the other side's from their crowns.
int formation(const Board& board, Side side) {
  const Grid grid = board.grid();
  const bool faces_men = std::ranges::any_of(board.standing(opponent(side)),
                                             [&](PieceId other) { return !board[other].king; });
  int sum = 0;
  for (const PieceId id : board.standing(side)) {
    const Piece& piece = board[id];
    const int row = grid.progress(piece.square, side);
    const int column = grid.column(piece.square);
    const int from_edge = std::min({row, column, grid.size() - 1 - row, grid.size() - 1 - column});
    sum += worth_of_centre * std::min(from_edge, 2);
    sum += faces_men && !piece.king && row == 0 ? worth_of_guard : 0;
  }
  return sum;
}

}  // namespace

int lead_of(const Board& board, Side side) {
  const int lead = material(board, side) - material(board, opponent(side));
  const int distance = distance_to_quarry(board, lead > 0 ? side : opponent(side));
  return lead + (cost_of_distance * (lead > 0 ? -distance : distance));
}

int appraisal(const Board& board, Side side) {
  const int own = board.count(side);
  const int others = board.count(opponent(side));
  return lead_of(board, side) + formation(board, side) - formation(board, opponent(side)) +
         (worth_of_lead * (own - others) / (own + others));
}

}  // namespace livingboard::classic
