#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "board/choice.hpp"
#include "board/event.hpp"
#include "games/enchanted/field.hpp"
#include "games/enchanted/inquiry.hpp"

namespace livingboard::enchanted {

/// What tapping a square on the phone means. protocol/schema.json explains each.
enum class Tap : std::uint8_t { go, jump, name, send, switch_with, aim };

constexpr auto names_of(Tap /*unused*/) {
  return name_list("go", "jump", "name", "send", "switch", "aim");
}

/// What one pawn does in its turn, or the first part of that: the board as it leaves it, and the
/// taps that ask for it. It applies the rules that hold whatever the power: the far row and Poison.
///
/// It is a small value. To branch, copy it and add to the copy.
class Action {
 public:
  /// Nothing yet. `field` must outlive this. Deeds need an `inquiry`, for as long as they run.
  Action(const Field& field, PieceId actor, Inquiry* inquiry = nullptr)
      : field_(&field), inquiry_(inquiry), board_(field.board), actor_(actor) {}

  const Field& field() const { return *field_; }
  Inquiry& inquiry() const { return *inquiry_; }
  const Board& board() const { return board_; }
  Grid grid() const { return board_.grid(); }
  PieceId actor() const { return actor_; }
  /// The actor, as it stands by now.
  const Piece& pawn() const { return board_[actor_]; }
  /// The square next to `from`, as the actor's side sees it.
  Square next(Square from, Direction direction) const {
    return grid().neighbour(from, pawn().side, direction);
  }
  bool is_friend(PieceId piece) const { return board_[piece].side == pawn().side; }
  std::optional<PieceId> enemy_on(Square square) const;
  /// Whether the rules let this action put another pawn on `square`: it is not held, and is no
  /// enemy bound for its far row.
  bool may_move(PieceId piece, Square square) const;

  /// The actor has reached the far row or left the board, and the rest of its action is dropped.
  bool is_over() const { return is_over_; }

  Action& with(Power power);
  /// It places a pawn back from the far row.
  Action& placing_back();
  /// The taps that are still to come may be made in any order, in groups of this size.
  Action& in_any_order(std::uint8_t group_size);

  // Each of these is made of taps.
  Action& go(Square square);
  Action& jump(Square landing, const Neighbours& over);
  Action& slay(PieceId enemy);
  Action& send(PieceId piece, Square square);
  Action& switch_with(PieceId piece);
  Action& switch_pair(PieceId one, PieceId other);
  Action& aim(PieceId piece);

  // And these follow from the taps so far.
  Action& walk(Square square);
  Action& shift(PieceId piece, Square square);
  Action& remove(PieceId piece);
  Action& trade_with(PieceId captured);

  /// The squares tapped.
  const Path& path() const { return path_; }
  /// Those of them that come before any that may be made in any order.
  std::span<const Square> ordered_taps() const {
    return {path_.data(), any_order_size_ > 0 ? any_order_from_ : path_.size()};
  }
  /// Whether it is one of those that its inquiry is after.
  bool is_wanted() const;
  /// Differs between two of a pawn's actions, unless the same taps lead to the same board.
  Choice choice() const;
  /// Adds the fields of the protocol's Choice to an open object.
  void describe(JsonWriter& json, int id) const;
  Events events() const;

 private:
  Action& tap(Tap meaning, Square square);
  void die_of_poison(PieceId victim);
  Event move_event(PieceId piece, const Path& path) const;
  Event out_event(PieceId piece) const;

  const Field* field_;
  Inquiry* inquiry_;
  Board board_;
  PieceId actor_;
  ChoiceKind kind_ = ChoiceKind::step;
  Power power_ = Power::none;
  bool is_over_ = false;

  Path path_;
  boost::container::static_vector<Tap, Path::static_capacity> taps_;
  std::uint8_t any_order_from_ = 0;
  /// 0 if the order is fixed.
  std::uint8_t any_order_size_ = 0;

  /// The actor's own way.
  Path stops_;
  PieceList jumped_;
  std::optional<PieceId> poisoner_;
  std::optional<PieceId> returned_;
};

using Actions = std::vector<Action>;

void write_json(JsonWriter& json, const Actions& actions);

}  // namespace livingboard::enchanted
