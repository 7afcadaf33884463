#include "games/enchanted/endings.hpp"

namespace livingboard::enchanted {

std::optional<Verdict> decided(const State& state, const Variant& variant, bool can_move) {
  const Field& field = state.field;
  const auto pawns = [&](Side side) {
    return field.board.count(side) + state.returns.waiting(field.board, side);
  };
  const PerSide<int> left{pawns(Side::red), pawns(Side::white)};
  if (left.red == 0 || left.white == 0) {
    return Verdict{winner_by(left), Ending::none_left};
  }
  if (is_past_last_round(state, variant)) {
    return Verdict{leader(state, variant), Ending::round_limit};
  }
  if (!can_move) {
    return Verdict{win_for(opponent(field.turn)), Ending::no_move};
  }
  if (variant.draw_at_one_each && left.red == 1 && left.white == 1) {
    return Verdict{Winner::draw, Ending::one_each};
  }
  if (!variant.turn_limit || turns_left(state, variant) > 0) {
    return std::nullopt;
  }
  const Winner ahead = leader(state, variant);
  return Verdict{ahead, ahead == Winner::draw ? Ending::no_captures : Ending::fewer_losses};
}

Winner leader(const State& state, const Variant& variant) {
  if (state.is_setting_up()) {
    return Winner::draw;
  }
  if (variant.return_after > 0) {
    return winner_by(state.returns.points());
  }
  const Board& board = state.field.board;
  const auto losses = [&](Side side) {
    return static_cast<int>(board.pieces(side).size()) - board.count(side);
  };
  return winner_by({.red = losses(Side::white), .white = losses(Side::red)});
}

int turns_left(const State& state, const Variant& variant) {
  const bool is_level = leader(state, variant) == Winner::draw;
  return (2 * (is_level ? variant.draw_turns : variant.lead_turns)) - state.quiet_turns;
}

bool is_past_last_round(const State& state, const Variant& variant) {
  return variant.max_rounds > 0 && state.turns >= 2 * variant.max_rounds;
}

}  // namespace livingboard::enchanted
