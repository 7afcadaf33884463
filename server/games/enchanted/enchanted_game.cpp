#include "games/enchanted/enchanted_game.hpp"

#include <algorithm>

#include "common/json_writer.hpp"
#include "games/enchanted/endings.hpp"
#include "games/enchanted/set_up.hpp"
#include "games/enchanted/strength.hpp"
#include "games/enchanted/turn.hpp"

namespace livingboard::enchanted {
namespace {

Manner manner_of(Stage stage) {
  if (stage == Stage::move) {
    return Manner::by_hands;
  }
  return stage == Stage::placing ? Manner::by_sides : Manner::alone;
}

void write_held(JsonWriter& json, const Field& field) {
  json.begin_array();
  for (const PieceId piece : field.board.standing(field.turn)) {
    if (const auto holder = field.holder(piece)) {
      json.begin_object().field("piece", piece).field("by", *holder).end_object();
    }
  }
  json.end_array();
}

void take_square_powers(Field& field, const Powers& by_square) {
  if (by_square.empty()) {
    return;
  }
  for (const PieceId piece : field.board.pieces()) {
    const Piece& pawn = field.board[piece];
    field.powers[piece] = pawn.is_in() ? by_square[to_number(pawn.square) - 1] : Power::none;
  }
}

void bring_back(State& state, const Variant& variant, Events& events) {
  Field& field = state.field;
  // Every other turn since then was one of the pawn's own side.
  const int latest = state.turns - (2 * variant.return_after) - 1;
  state.returns.bring_back(field.board, field.turn, latest, events);
  take_square_powers(field, variant.square_powers);
  if (!has_action(field)) {
    state.returns.bring_back(field.board, field.turn, state.turns, events);
  }
}

}  // namespace

EnchantedGame::EnchantedGame(std::shared_ptr<const Variant> variant, State state)
    : variant_(std::move(variant)), state_(std::move(state)) {
  if (state_.stage == Stage::move && !state_.verdict) {
    open_turn();
  }
}

Prompt EnchantedGame::prompt() const {
  if (state_.verdict) {
    return {};
  }
  const Manner manner = manner_of(state_.stage);
  switch (state_.stage) {
    case Stage::draft: {
      const auto picker = next_to_pick(state_);
      return {Question::pick, manner, pick_wait, picker ? PieceList{*picker} : PieceList{}};
    }
    case Stage::placing:
      return {Question::place, manner, lock_in_wait, board().pieces()};
    case Stage::place_back:
      return {Question::place_back, manner, place_back_wait, {state_.chooser}};
    case Stage::move:
      break;
  }
  const auto is_able = [&](PieceId piece) {
    return !contains(resting_, piece) &&
           (contains(bound_, piece) || can_act(state_.field, piece, !bound_.empty()));
  };
  return {Question::move, manner, turn_wait,
          those_of(board().standing(state_.field.turn), is_able)};
}

Choices EnchantedGame::choices_after(PieceId piece, const Path& taps) const {
  if (state_.verdict || !board().has(piece)) {
    return {};
  }
  if (state_.stage == Stage::draft) {
    return piece == next_to_pick(state_) ? picks(state_, *variant_) : Choices{};
  }
  if (state_.stage == Stage::placing) {
    return starting_squares(board(), board()[piece].side);
  }
  return offer(piece, taps).choices();
}

Result<Events> EnchantedGame::play(std::span<const Answer> answers) {
  if (const Status status = check(answers, manner_of(state_.stage)); !status) {
    return status.error();
  }
  if (state_.stage == Stage::placing) {
    auto events = place(state_, answers);
    if (events) {
      open_turn();
    }
    return events;
  }
  // When time runs out, luck chooses.
  const PieceId piece = answers.empty() ? prompt().asked.front() : answers.front().piece;
  const Choice choice = answers.empty() ? state_.luck.pick(choices(piece)) : answers.front().choice;
  if (state_.stage == Stage::draft) {
    return pick(state_, choice);
  }
  Inquiry inquiry{.after = choice.path, .must_capture = !bound_.empty()};
  const Actions open = actions(piece, inquiry);
  return carry_out(*std::ranges::find(open, choice, &Action::choice));
}

Result<Events> EnchantedGame::correct(const Correction& correction) {
  if (state_.verdict || state_.is_setting_up()) {
    return Error{ErrorCode::not_now};
  }
  const auto wanted = edited(board(), correction.pieces);
  if (!wanted) {
    return wanted.error();
  }
  EnchantedGame next = *this;
  next.state_.field.board = *wanted;
  next.state_.returns.forget_standing(*wanted);
  next.state_.coin.reset();
  if (std::ranges::any_of(both_sides,
                          [&](Side side) { return wanted->count(side) != board().count(side); })) {
    next.state_.quiet_turns = 0;
  }
  Events events = differences(board(), *wanted, Reason::referee);
  if (state_.stage == Stage::place_back && !correction.turn) {
    next.go_on(state_.chooser, events);
  } else {
    next.state_.field.turn = correction.turn.value_or(state_.field.turn);
    next.begin_turn(events);
  }
  if (next.verdict()) {
    return Error{ErrorCode::impossible_position, "game_decided"};
  }
  *this = std::move(next);
  return events;
}

void EnchantedGame::stop(Ending ending) {
  state_.verdict = state_.verdict.value_or(Verdict{leader(state_, *variant_), ending});
}

template <class Test>
void EnchantedGame::write_powers(JsonWriter& json, const Test& is_known) const {
  json.key("powers").begin_array();
  for (const PieceId piece : board().pieces()) {
    json.value(is_known(piece) ? or_null(state_.field.powers[piece]) : std::nullopt);
  }
  json.end_array();
}

void EnchantedGame::describe(JsonWriter& json) const {
  write_powers(json, [&](PieceId piece) { return !contains(state_.secret, piece); });
  json.field_if_set("square_powers", variant_->square_powers).field_if_set("coin", state_.coin);
  if (state_.is_setting_up()) {
    json.field("setting_up", state_.stage);
  }
  if (state_.stage != Stage::placing) {
    json.field("turn", state_.field.turn);
  }
  if (state_.is_setting_up()) {
    return;
  }
  if (variant_->return_after > 0) {
    state_.returns.describe(json);
  }
  if (const int last = variant_->max_rounds; last > 0) {
    json.field("round", std::min((state_.turns / 2) + 1, last)).field("max_rounds", last);
  }
  if (state_.verdict) {
    return;
  }
  if (variant_->turn_limit) {
    json.field("turns_left", std::max(turns_left(state_, *variant_), 0));
  }
  if (state_.stage == Stage::move) {
    json.field_if_set("resting", resting_).field_if_set("must_capture", bound_);
    write_held(json.key("held"), state_.field);
  }
}

void EnchantedGame::confide(JsonWriter& json, PieceId piece) const {
  if (state_.stage == Stage::placing) {
    write_powers(json, [&](PieceId other) { return board()[other].side == board()[piece].side; });
  }
}

void EnchantedGame::write_choices(JsonWriter& json, PieceId piece, const Path& taps,
                                  Listing listing) const {
  if (state_.is_setting_up()) {
    Game::write_choices(json, piece, taps, listing);
  } else {
    offer(piece, taps).write(json, listing);
  }
}

void EnchantedGame::save(JsonWriter& json) const {
  json.value(state_);
}

std::unique_ptr<Game> EnchantedGame::clone() const {
  return std::make_unique<EnchantedGame>(*this);
}

std::unique_ptr<Game> EnchantedGame::seen_by(PieceId piece, std::uint64_t seed) const {
  auto view = std::make_unique<EnchantedGame>(*this);
  view->state_.luck = Random{seed};
  for (const PieceId other : state_.secret) {
    if (board()[other].side != board()[piece].side) {
      view->state_.field.powers[other] = Power::none;
    }
  }
  return view;
}

int EnchantedGame::advantage(Side side) const {
  return strength(state_, side, !bound_.empty()) -
         strength(state_, opponent(side), !bound_.empty());
}

int EnchantedGame::appraise(Side side) const {
  const int lead = strength(state_, side, /*must_capture=*/false) -
                   strength(state_, opponent(side), /*must_capture=*/false);
  const Winner ahead = leader(state_, *variant_);
  if (ahead == Winner::draw || !variant_->turn_limit) {
    return lead;
  }
  const int prospect = worth_of_leading(state_.quiet_turns, 2 * variant_->lead_turns);
  return lead + (ahead == win_for(side) ? prospect : -prospect);
}

Actions EnchantedGame::actions(PieceId piece, Inquiry& inquiry) const {
  if (state_.verdict) {
    return {};
  }
  if (state_.stage == Stage::place_back) {
    return piece == state_.chooser ? placings_back(state_.field, piece, inquiry) : Actions{};
  }
  const bool is_to_move = board()[piece].is_in() && board()[piece].side == state_.field.turn;
  return is_to_move && !contains(resting_, piece) ? actions_of(state_.field, piece, inquiry)
                                                  : Actions{};
}

Offer EnchantedGame::offer(PieceId piece, const Path& taps) const {
  Inquiry inquiry{
      .after = taps, .must_capture = !bound_.empty(), .sequences_left = Offer::max_sequences};
  return {actions(piece, inquiry), inquiry};
}

Events EnchantedGame::carry_out(const Action& action) {
  Events events = action.events();
  if (state_.stage == Stage::move) {
    const bool is_quiet = action.board().standing().size() == board().standing().size();
    state_.quiet_turns = is_quiet ? state_.quiet_turns + 1 : 0;
    ++state_.moves[action.actor()];
  }
  state_.coin.reset();
  state_.field.board = action.board();
  if (variant_->return_after > 0) {
    state_.returns.forget_standing(board());
    state_.returns.note(board(), events, state_.turns);
  }
  crown_latent(state_.field, events);
  go_on(action.actor(), events);
  return events;
}

void EnchantedGame::go_on(PieceId actor, Events& events) {
  Field& field = state_.field;
  if (placings_back(field, actor).empty()) {
    field.turn = opponent(field.turn);
    ++state_.turns;
    begin_turn(events);
    return;
  }
  // Someone who has just stepped off the board is asked nothing more.
  state_.chooser = board()[actor].is_in() ? actor : stranded_pawns(field).front();
  state_.stage = Stage::place_back;
  resting_.clear();
  bound_.clear();
}

void EnchantedGame::begin_turn(Events& events) {
  if (variant_->return_after > 0 && !is_past_last_round(state_, *variant_)) {
    bring_back(state_, *variant_, events);
  }
  open_turn();
}

void EnchantedGame::open_turn() {
  take_square_powers(state_.field, variant_->square_powers);
  state_.stage = Stage::move;
  if (variant_->least_moved_first) {
    resting_ = resting_pawns(state_.field, state_.moves);
  }
  bound_ = bound_pawns(state_.field, resting_);
  state_.verdict = decided(state_, *variant_, !bound_.empty() || has_action(state_.field));
}

}  // namespace livingboard::enchanted
