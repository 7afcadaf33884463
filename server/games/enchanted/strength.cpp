#include "games/enchanted/strength.hpp"

#include "games/enchanted/repertoire.hpp"

namespace livingboard::enchanted {
namespace {

constexpr int pawn_worth = 100;
constexpr int crown_worth = 30;
/// Keeps a side from waiting for the other to come.
constexpr int worth_of_row = 1;
/// Less than the pawn that it takes, since it may be answered.
constexpr int worth_of_capture_at_hand = 80;
constexpr int worth_of_fresh_lead = 30;
constexpr int worth_of_held_lead = 150;

}  // namespace

int strength(const State& state, Side side, bool must_capture) {
  const Field& field = state.field;
  const Board& board = field.board;
  int sum = must_capture && side == field.turn ? worth_of_capture_at_hand : 0;
  // Where pawns return, a capture is worth its point, and the pawn is as good as back.
  sum += pawn_worth * (state.returns.points()[side] + state.returns.waiting(board, side));
  for (const PieceId piece : state.is_setting_up() ? board.pieces(side) : board.standing(side)) {
    sum += pawn_worth + (board[piece].king ? crown_worth : 0);
    sum +=
        board[piece].is_in() ? worth_of_row * board.grid().progress(board[piece].square, side) : 0;
    for (const Power part : field.parts(piece)) {
      sum += repertoire_of(part).worth;
    }
  }
  return sum;
}

int worth_of_leading(int quiet_turns, int turns_to_win) {
  return worth_of_fresh_lead + (worth_of_held_lead * quiet_turns / turns_to_win);
}

}  // namespace livingboard::enchanted
