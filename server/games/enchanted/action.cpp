#include "games/enchanted/action.hpp"

#include "common/json_writer.hpp"

namespace livingboard::enchanted {

std::optional<PieceId> Action::enemy_on(Square square) const {
  const auto piece = board_.at(square);
  return piece && !is_friend(*piece) ? piece : std::nullopt;
}

bool Action::may_move(PieceId piece, Square square) const {
  if (is_friend(piece)) {
    return !field_->holder(piece);
  }
  return board_[piece].king || !grid().is_far_row(square, board_[piece].side);
}

bool Action::is_wanted() const {
  const Side enemy = opponent(pawn().side);
  const bool captures = board_.count(enemy) < field_->board.count(enemy);
  return (captures || !inquiry_->must_capture) && path_.size() >= inquiry_->after.size() &&
         inquiry_->agrees_with(ordered_taps());
}

Action& Action::with(Power power) {
  power_ = power;
  kind_ = ChoiceKind::power;
  return *this;
}

Action& Action::placing_back() {
  kind_ = ChoiceKind::place;
  return *this;
}

Action& Action::in_any_order(std::uint8_t group_size) {
  any_order_from_ = static_cast<std::uint8_t>(path_.size());
  any_order_size_ = group_size;
  return *this;
}

Action& Action::go(Square square) {
  return tap(Tap::go, square).walk(square);
}

Action& Action::jump(Square landing, const Neighbours& over) {
  kind_ = kind_ == ChoiceKind::step ? ChoiceKind::jump : kind_;
  tap(Tap::jump, landing).walk(landing);
  for (const PieceId enemy : over) {
    jumped_.push_back(enemy);
    remove(enemy).die_of_poison(enemy);
  }
  return *this;
}

Action& Action::slay(PieceId enemy) {
  const Square square = board_[enemy].square;
  aim(enemy).remove(enemy).walk(square).die_of_poison(enemy);
  return *this;
}

Action& Action::send(PieceId piece, Square square) {
  return tap(Tap::name, board_[piece].square).tap(Tap::send, square).shift(piece, square);
}

Action& Action::switch_with(PieceId piece) {
  const Square own = pawn().square;
  const Square theirs = board_[piece].square;
  return tap(Tap::switch_with, theirs).remove(piece).walk(theirs).shift(piece, own);
}

Action& Action::switch_pair(PieceId one, PieceId other) {
  const Square first = board_[one].square;
  const Square second = board_[other].square;
  return in_any_order(1).aim(one).aim(other).remove(other).shift(one, second).shift(other, first);
}

Action& Action::aim(PieceId piece) {
  return tap(Tap::aim, board_[piece].square);
}

Action& Action::walk(Square square) {
  stops_.push_back(square);
  is_over_ = !pawn().king && grid().is_far_row(square, pawn().side);
  return shift(actor_, square);
}

Action& Action::shift(PieceId piece, Square square) {
  board_.put(piece, square);
  return *this;
}

Action& Action::remove(PieceId piece) {
  board_.lift(piece);
  is_over_ = is_over_ || piece == actor_;
  return *this;
}

Action& Action::trade_with(PieceId captured) {
  const Square square = pawn().square;
  returned_ = captured;
  board_.set_king(captured, false);
  return remove(actor_).shift(captured, square);
}

Choice Action::choice() const {
  Choice choice{.kind = kind_,
                .path = path_,
                .others = jumped_,
                .power = power_ == Power::none ? "" : name_of(power_)};
  if (returned_) {
    choice.others.push_back(*returned_);
  }
  return choice;
}

void Action::describe(JsonWriter& json, int id) const {
  livingboard::describe(json, choice(), id, grid(), field_->board[actor_]);
  json.field("taps", taps_);
  if (any_order_size_ > 0) {
    json.key("any_order").begin_object().field("from", any_order_from_);
    json.field("size", any_order_size_).end_object();
  }
  json.key("moves").begin_array();
  for (const PieceId piece : board_.pieces()) {
    if (const Square square = board_[piece].square; square != field_->board[piece].square) {
      json.begin_object().field("piece", piece).field("square", square).end_object();
    }
  }
  json.end_array();
}

Events Action::events() const {
  Events events;
  if (power_ != Power::none) {
    events.push_back({.kind = EventKind::power,
                      .piece = actor_,
                      .reason = Reason::used,
                      .power = std::string{name_of(power_)}});
  }
  if (!stops_.empty()) {
    events.push_back(move_event(actor_, stops_));
  }
  for (const PieceId piece : board_.pieces()) {
    const Square square = board_[piece].square;
    if (square == field_->board[piece].square) {
      continue;
    }
    if (square == Square::none) {
      events.push_back(out_event(piece));
    } else if (piece != actor_) {
      events.push_back(move_event(piece, {square}));
    }
  }
  return events;
}

Action& Action::tap(Tap meaning, Square square) {
  path_.push_back(square);
  taps_.push_back(meaning);
  return *this;
}

void Action::die_of_poison(PieceId victim) {
  if (field_->has(victim, Power::poison)) {
    poisoner_ = victim;
    remove(actor_);
  }
}

Event Action::move_event(PieceId piece, const Path& path) const {
  const Reason plain = kind_ == ChoiceKind::jump ? Reason::jump : Reason::step;
  Event event = go_event(field_->board, piece,
                         kind_ == ChoiceKind::place ? Reason::placed_back : plain, path);
  if (piece == actor_) {
    event.others = jumped_;
  }
  if (power_ != Power::none) {
    event.reason = piece == returned_ ? Reason::returned : Reason::power;
    event.power = name_of(power_);
    event.by = piece == actor_ ? std::nullopt : std::optional{actor_};
  }
  return event;
}

Event Action::out_event(PieceId piece) const {
  const bool has_walked = piece == actor_ && !stops_.empty();
  Event event{.kind = EventKind::out,
              .piece = piece,
              .reason = Reason::captured,
              .square = has_walked ? stops_.back() : field_->board[piece].square,
              .power = std::string{name_of(power_)}};
  if (contains(jumped_, piece)) {
    event.reason = Reason::jumped;
    event.power.clear();
  }
  if (piece != actor_) {
    event.others = {actor_};
  } else if (poisoner_) {
    event.others = {*poisoner_};
    event.power = name_of(Power::poison);
  } else if (returned_) {
    event.others = {*returned_};
    event.reason = Reason::traded;
  }
  return event;
}

void write_json(JsonWriter& json, const Actions& actions) {
  int id = 0;
  json.begin_array();
  for (const Action& action : actions) {
    action.describe(json.begin_object(), id++);
    json.end_object();
  }
  json.end_array();
}

}  // namespace livingboard::enchanted
