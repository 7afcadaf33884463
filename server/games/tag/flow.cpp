#include "games/tag/flow.hpp"

#include <algorithm>
#include <utility>

#include "board/moves.hpp"
#include "games/tag/orders.hpp"

namespace livingboard::tag {
namespace {

bool check_for_the_end(State& state) {
  state.verdict = decided(state);
  return state.verdict.has_value();
}

/// Scores the `out` events from `first` on, and queues those pieces to return.
void note_absences(State& state, const Events& events, std::size_t first) {
  if (state.variant.return_after > 0) {
    state.returns.note(state.board, std::span{events}.subspan(first), state.rounds);
  }
}

void move_alone(State& state, PieceId piece, const Choice& move, Events& events) {
  const std::size_t first = events.size();
  make_move(state.board, piece, move, events);
  note_absences(state, events, first);
}

/// It is out, and the teammate nearest to `square` takes over.
void hand_on(State& state, Square square, Events& events) {
  const Board& board = state.board;
  const Side side = state.chase.value().side;
  const PieceList teammates = board.standing(side);
  if (teammates.empty()) {
    state.chase = Chase{.side = side, .fuse = state.fuse_length()};
    return;
  }
  const PieceId heir = std::ranges::min(teammates, {}, [&](PieceId piece) {
    const Square there = board[piece].square;
    return std::pair{board.grid().distance(square, there), board.grid().set_up_rank(side, there)};
  });
  make_it(state, heir, Reason::inherited, std::nullopt, events);
}

/// Step 7 of a round.
void burn_fuse(State& state, Events& events) {
  if (state.variant.fuse == 0) {
    return;
  }
  Chase& chase = state.chase.value();
  if (!chase.inherited) {
    --chase.fuse;
  }
  const PieceId it = chase.it.value();
  const Square square = state.board[it].square;
  if (chase.fuse > 0 && !is_last_chance(state, square)) {
    return;
  }
  state.board.lift(it);
  events.push_back({.kind = EventKind::out,
                    .piece = it,
                    .reason = chase.fuse > 0 ? Reason::far_row : Reason::fuse,
                    .square = square});
  note_absences(state, events, events.size() - 1);
  hand_on(state, square, events);
}

void offer_tag(State& state, PieceId piece, Events& events) {
  state.awaiting = Question::tag;
  state.tagger = piece;
  if (legal_tags(state, piece).empty()) {
    play_tag(state, std::nullopt, events);
  }
}

std::optional<Verdict> decided_in_stage_one(const State& state) {
  for (const Side side : both_sides) {
    if (state.board.count(side) <= 1) {
      return Verdict{win_for(opponent(side)), Ending::one_left};
    }
  }
  if (Turn{state.board, state.turn, /*forced_capture=*/false}.movers().empty()) {
    return Verdict{win_for(opponent(state.turn)), Ending::no_move};
  }
  if (const auto draw = state.draws.due()) {
    return Verdict{Winner::draw, *draw};
  }
  return std::nullopt;
}

}  // namespace

bool is_last_chance(const State& state, Square square) {
  return state.variant.fuse > 0 && state.board.grid().is_far_row(square, state.chase.value().side);
}

Choices legal_tags(const State& state, PieceId piece) {
  const Board& board = state.board;
  const Piece& tagger = board[piece];
  Choices tags;
  for (const Direction direction : all_directions) {
    const Square next = board.grid().neighbour(tagger.square, tagger.side, direction);
    const auto other = board.at(next);
    if (other && board[*other].side != tagger.side && other != state.barred()) {
      tags.push_back({.kind = ChoiceKind::tag, .path = {next}, .others = {*other}});
    }
  }
  return tags;
}

Choices legal_extra_moves(const State& state) {
  Choices moves = steps(state.board, state.tagger);
  const Choices captures = jumps(state.board, state.tagger, /*spared=*/state.it());
  moves.insert(moves.end(), captures.begin(), captures.end());
  return moves;
}

void play_move(State& state, PieceId piece, const Choice& move, Events& events) {
  const Piece mover = state.board[piece];
  move_alone(state, piece, move, events);
  state.turn = opponent(state.turn);
  state.draws.note(mover, move, state.board);
  if (!check_for_the_end(state)) {
    offer_tag(state, piece, events);
  }
}

void play_round(State& state, const Orders& orders, Events& events) {
  const PieceId it = state.it().value();
  const Side it_side = state.board[it].side;
  const Square it_began_on = state.board[it].square;
  ++state.rounds;

  const std::size_t first = events.size();
  carry_out(state.board, orders, state.variant, events);
  note_absences(state, events, first);

  const bool it_was_captured = !state.board[it].is_in();
  if (it_was_captured) {
    hand_on(state, it_began_on, events);
  }
  state.chase.value().inherited = it_was_captured;

  crown_far_row(state.board, opponent(it_side), events);
  if (!check_for_the_end(state)) {
    offer_tag(state, state.it().value(), events);
  }
}

void play_tag(State& state, std::optional<PieceId> tagged, Events& events) {
  if (tagged) {
    state.extra_fuse = 0;
    make_it(state, *tagged, Reason::tagged, state.tagger, events);
    state.awaiting = Question::extra;
    if (!check_for_the_end(state) && legal_extra_moves(state).empty()) {
      open_round(state, events);
    }
  } else if (state.chase) {
    burn_fuse(state, events);
    if (!check_for_the_end(state)) {
      open_round(state, events);
    }
  } else {
    state.awaiting = Question::move;
  }
}

void play_extra_move(State& state, const Choice& move, Events& events) {
  if (move.kind != ChoiceKind::pass) {
    move_alone(state, state.tagger, move, events);
  }
  if (!check_for_the_end(state)) {
    open_round(state, events);
  }
}

void make_it(State& state, PieceId piece, Reason reason, std::optional<PieceId> tagger,
             Events& events) {
  const Side side = state.board[piece].side;
  state.chase = Chase{.side = side, .it = piece, .barred = tagger, .fuse = state.fuse_length()};
  state.draws = {};
  events.push_back({.kind = EventKind::it,
                    .piece = piece,
                    .reason = reason,
                    .others = tagger ? PieceList{*tagger} : PieceList{}});
  crown_far_row(state.board, opponent(side), events);
}

void open_round(State& state, Events& events) {
  state.awaiting = Question::orders;
  if (state.variant.max_rounds > 0 && state.rounds >= state.variant.max_rounds) {
    state.verdict = cut_short(state, Ending::round_limit);
    return;
  }
  for (const Side side : both_sides) {
    state.returns.bring_back(state.board, side, state.rounds - state.variant.return_after, events);
  }
}

std::optional<Verdict> decided(const State& state) {
  if (!state.chase) {
    return decided_in_stage_one(state);
  }
  const Side chased = opponent(state.chase->side);
  if (state.board.count(chased) == 0) {
    return Verdict{Winner::draw, Ending::nobody_to_tag};
  }
  if (state.board.count(state.chase->side) <= 1) {
    return Verdict{win_for(chased), Ending::one_left};
  }
  return std::nullopt;
}

Verdict cut_short(const State& state, Ending ending) {
  if (!state.chase) {
    return {Winner::draw, ending};
  }
  const Side chased = opponent(state.chase->side);
  if (state.variant.return_after == 0) {
    return {state.board.count(chased) >= 2 ? win_for(chased) : Winner::draw, ending};
  }
  PerSide<int> score = state.returns.points();
  score[chased] += points_for_not_being_it;
  return {winner_by(score), ending};
}

}  // namespace livingboard::tag
