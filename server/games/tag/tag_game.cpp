#include "games/tag/tag_game.hpp"

#include <array>

#include "board/moves.hpp"
#include "common/json_writer.hpp"
#include "games/tag/flow.hpp"
#include "games/tag/orders.hpp"
#include "games/tag/strength.hpp"

namespace livingboard::tag {
namespace {

Turn turn_of(const State& state) {
  return {state.board, state.turn, state.variant.forced_capture};
}

Choices or_pass(Choices choices) {
  choices.push_back({.kind = ChoiceKind::pass});
  return choices;
}

/// After a correction, a tag or an extra move that has become impossible is passed over.
void reopen_prompt(State& state, bool it_was_chosen, Events& events) {
  const bool tagger_is_in = state.board[state.tagger].is_in();
  if (state.awaiting == Question::tag && !it_was_chosen) {
    if (!tagger_is_in || legal_tags(state, state.tagger).empty()) {
      play_tag(state, std::nullopt, events);
    }
  } else if (it_was_chosen || (state.awaiting == Question::extra &&
                               (!tagger_is_in || legal_extra_moves(state).empty()))) {
    open_round(state, events);
  }
}

/// Whether the game would end, or has ended, by `cut_short`: whatever the cause that `stop` is
/// given.
bool goes_by_points(const State& state) {
  constexpr std::array outright{Ending::one_left, Ending::nobody_to_tag, Ending::resigned,
                                Ending::agreed};
  return !state.verdict || !contains(outright, state.verdict->ending);
}

void describe_points(JsonWriter& json, const State& state) {
  state.returns.describe(json);
  if (state.chase && goes_by_points(state)) {
    json.key("bonus").begin_object().field("side", opponent(state.chase->side));
    json.field("points", points_for_not_being_it).end_object();
  }
}

}  // namespace

Prompt TagGame::prompt() const {
  if (state_.verdict) {
    return {};
  }
  switch (state_.awaiting) {
    case Question::move:
      return {Question::move, Manner::by_hands, turn_wait, turn_of(state_).movers()};
    case Question::tag:
      return {Question::tag, Manner::alone, tag_wait, {state_.tagger}};
    case Question::extra:
      return {Question::extra, Manner::alone, extra_wait, {state_.tagger}};
    default:
      break;
  }
  return {Question::orders, Manner::in_secret, orders_wait, board().standing(), state_.it()};
}

Choices TagGame::choices(PieceId piece) const {
  if (state_.verdict || !board().has(piece) || !board()[piece].is_in()) {
    return {};
  }
  switch (state_.awaiting) {
    case Question::move:
      return board()[piece].side == state_.turn ? turn_of(state_).moves(piece) : Choices{};
    case Question::tag:
      return piece == state_.tagger ? or_pass(legal_tags(state_, piece)) : Choices{};
    case Question::extra:
      return piece == state_.tagger ? or_pass(legal_extra_moves(state_)) : Choices{};
    default:
      break;
  }
  return legal_orders(state_, piece);
}

Result<Events> TagGame::play(std::span<const Answer> answers) {
  if (const Status status = check(answers, prompt().manner); !status) {
    return status.error();
  }
  Events events;
  if (state_.awaiting == Question::orders) {
    events.reserve(max_pieces);
    play_round(state_, to_orders(answers), events);
    return events;
  }
  const Choice choice = answers.empty() ? default_choice() : answers.front().choice;
  if (state_.awaiting == Question::move) {
    play_move(state_, answers.front().piece, choice, events);
  } else if (state_.awaiting == Question::extra) {
    play_extra_move(state_, choice, events);
  } else if (choice.kind == ChoiceKind::tag) {
    play_tag(state_, choice.others.front(), events);
  } else {
    play_tag(state_, std::nullopt, events);
  }
  return events;
}

Choice TagGame::default_choice() {
  // It tags someone even so, lest a sleeping phone cost its side the game.
  if (state_.awaiting == Question::tag && state_.chase) {
    return state_.luck.pick(legal_tags(state_, state_.tagger));
  }
  return {.kind = ChoiceKind::pass};
}

Result<Events> TagGame::correct(const Correction& correction) {
  if (state_.verdict) {
    return Error{ErrorCode::not_now};
  }
  const auto board = edited(state_.board, correction.pieces);
  if (!board) {
    return board.error();
  }
  const auto it = correction.it ? correction.it : state_.it();
  if (it && (!board->has(*it) || !(*board)[*it].is_in())) {
    return Error{ErrorCode::impossible_position, "it_out"};
  }

  State next = state_;
  next.board = *board;
  Events events = differences(state_.board, next.board, Reason::referee);
  next.returns.forget_standing(next.board);
  const bool it_was_chosen = it != state_.it();
  if (it_was_chosen) {
    make_it(next, it.value(), Reason::referee, std::nullopt, events);
  }
  for (const Side side : both_sides) {
    if (!next.is_it(side)) {
      crown_far_row(next.board, side, events);
    }
  }
  if (!next.chase) {
    if (correction.turn) {
      next.turn = *correction.turn;
      next.awaiting = Question::move;
    }
    next.draws.restart(next.board, next.turn);
  }
  if (decided(next)) {
    return Error{ErrorCode::impossible_position, "game_decided"};
  }
  reopen_prompt(next, it_was_chosen, events);
  state_ = std::move(next);
  return events;
}

void TagGame::stop(Ending ending) {
  if (!state_.verdict) {
    state_.verdict = cut_short(state_, ending);
  }
}

void TagGame::describe(JsonWriter& json) const {
  if (!state_.chase) {
    const bool mover_may_tag = state_.awaiting == Question::tag;
    json.field("turn", mover_may_tag ? opponent(state_.turn) : state_.turn);
    if (!mover_may_tag && !state_.verdict) {
      json.field_if_set("must_capture", turn_of(state_).bound());
    }
  } else {
    const bool is_open = state_.awaiting == Question::orders && !state_.verdict;
    json.field("round", is_open || state_.rounds == 0 ? state_.rounds + 1 : state_.rounds);
    json.field_if_set("max_rounds", state_.variant.max_rounds);
    json.field_if_set("it", state_.it()).field_if_set("barred", state_.barred());
    if (state_.variant.fuse > 0) {
      json.field("fuse", state_.chase->fuse).field("fuse_length", state_.fuse_length());
    }
    if (const auto it = state_.it(); it && !state_.verdict) {
      json.field_if_set("last_chance", is_last_chance(state_, board()[*it].square));
    }
  }
  if (state_.variant.return_after > 0) {
    describe_points(json, state_);
  }
}

void TagGame::annotate(JsonWriter& json, PieceId piece, const Choice& choice) const {
  if (state_.awaiting == Question::orders && piece == state_.it() && !choice.path.empty()) {
    json.field_if_set("last_chance", is_last_chance(state_, choice.path.back()));
  }
}

void TagGame::save(JsonWriter& json) const {
  json.value(state_);
}

std::unique_ptr<Game> TagGame::clone() const {
  return std::make_unique<TagGame>(*this);
}

std::unique_ptr<Game> TagGame::seen_by(PieceId /*piece*/, std::uint64_t seed) const {
  // All of this game is public but its luck.
  auto seen = std::make_unique<TagGame>(*this);
  seen->state_.luck = Random{seed};
  return seen;
}

int TagGame::advantage(Side side) const {
  return strength(state_, side) - strength(state_, opponent(side));
}

int TagGame::appraise(Side side) const {
  return appraisal(state_, side);
}

bool TagGame::is_settled() const {
  return state_.awaiting == Question::move ? turn_of(state_).bound().empty()
                                           : state_.awaiting == Question::orders;
}

}  // namespace livingboard::tag
