#include "games/enchanted/adjudicate.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

#include "common/json_writer.hpp"
#include "common/parsing.hpp"
#include "games/enchanted/turn.hpp"
#include "games/rulings.hpp"

namespace livingboard::enchanted {
namespace {

Power read_power(JsonValue id) {
  const auto power = id.as<Power>();
  id.require(!is_own(power));
  return power;
}

/// `key` is one of `object`'s.
Square read_key(std::string_view key, JsonValue object, Grid grid) {
  const int number = parse_count(key).value_or(0);
  object.require(number >= 1 && number <= grid.square_count());
  return static_cast<Square>(number);
}

std::multimap<Square, Power> read_pawns(JsonValue side, Grid grid) {
  std::multimap<Square, Power> pawns;
  for (const auto& [key, power] : side.members()) {
    const Square square = read_key(key, side, grid);
    pawns.emplace(square, read_power(power));
  }
  return pawns;
}

/// Numbers Red's pawns by rising square, then White's, then Red's captured ones, then White's.
Checked<Field> read_field(JsonValue request, const Deck& deck) {
  const JsonValue position = request["position"];
  const Grid grid = read_grid(request);
  PerSide<std::vector<Square>> squares;
  Powers powers;
  for (const Side side : both_sides) {
    for (const auto& [square, power] : read_pawns(position[name_of(side)], grid)) {
      squares[side].push_back(square);
      powers.push_back(power);
    }
  }
  const auto board = build_board(squares, position, grid);
  if (!board) {
    return board.error();
  }
  Field field{*board, position["turn"].as<Side>(), {}, &deck};
  for (const PieceId piece : board->pieces()) {
    field.powers[piece] = powers[to_number(piece)];
  }

  const auto captured = position.find("captured");
  for (const Side side : both_sides) {
    const auto lost = captured ? captured->find(name_of(side)) : std::nullopt;
    for (const JsonValue& power : lost ? lost->items() : std::vector<JsonValue>{}) {
      if (field.board.pieces(side).size() == max_pieces / 2) {
        return Objection{"captured: " + std::string{name_of(side)} + " has too many pawns"};
      }
      field.powers[field.board.add({.side = side})] = read_power(power);
    }
  }
  return field;
}

Checked<PieceList> read_resting(JsonValue request, const Field& field) {
  const auto options = request.find("options");
  const auto counts = request["position"].find("moves");
  if (!counts || !options || !options->optional<bool>("least_moved_first").value_or(false)) {
    return PieceList{};
  }
  PerPiece<int> moves;
  for (const auto& [key, count] : counts->members()) {
    const Square square = read_key(key, *counts, field.board.grid());
    const auto piece = field.board.at(square);
    if (!piece) {
      return Objection{"moves: no pawn stands on " + text_of(square)};
    }
    moves[*piece] = count.as<int>();
  }
  return resting_pawns(field, moves);
}

/// The same text for any two positions that differ only in who is who.
std::string position_json(const Field& field) {
  const Board& board = field.board;
  JsonWriter json;
  json.begin_object();
  for (const Side side : both_sides) {
    json.key(name_of(side)).begin_object();
    for (const Square square : board.grid().squares()) {
      if (const auto piece = board.at(square); piece && board[*piece].side == side) {
        json.field(text_of(square), field.powers[*piece]);
      }
    }
    json.end_object();
  }
  json.field("kings", kings_of(board)).key("captured").begin_object();
  for (const Side side : both_sides) {
    std::multiset<std::string_view> lost;
    for (const PieceId piece : board.pieces(side)) {
      if (!board[piece].is_in()) {
        lost.insert(name_of(field.powers[piece]));
      }
    }
    json.field(name_of(side), lost);
  }
  return json.end_object().field("turn", opponent(field.turn)).end_object().take();
}

/// Follows actions to the end of the turn, through every way to place pawns back.
class Successors {
 public:
  void follow(const Action& action) {
    Field after = action.field();
    after.board = action.board();
    Events unread;
    crown_latent(after, unread);
    std::string position = position_json(after);
    if (!seen_.insert(position).second) {
      return;
    }
    const Actions placings = placings_back(after, action.actor());
    if (placings.empty()) {
      found_.push_back(std::move(position));
    }
    for (const Action& placing : placings) {
      follow(placing);
    }
  }

  const std::vector<std::string>& found() const { return found_; }

 private:
  std::set<std::string> seen_;
  std::vector<std::string> found_;
};

}  // namespace

Ruling adjudicate(JsonValue request) {
  const Deck deck;
  const auto field = read_field(request, deck);
  if (!field) {
    return field.error();
  }
  const auto resting = read_resting(request, *field);
  if (!resting) {
    return resting.error();
  }
  Inquiry everything{.must_capture = !bound_pawns(*field, *resting).empty(),
                     .sequences_left = std::numeric_limits<int>::max()};
  Successors successors;
  JsonWriter offers;
  offers.begin_array();
  for (const PieceId piece : field->board.standing(field->turn)) {
    const Actions actions =
        contains(*resting, piece) ? Actions{} : actions_of(*field, piece, everything);
    for (const Action& action : actions) {
      successors.follow(action);
    }
    if (!actions.empty()) {
      offers.begin_object().field("square", field->board[piece].square);
      offers.field("choices", actions).end_object();
    }
  }

  JsonWriter json;
  json.begin_object().key("successors").begin_array();
  for (const std::string& position : successors.found()) {
    json.raw(position);
  }
  json.end_array();
  if (request.optional<bool>("taps").value_or(false)) {
    json.key("actions").raw(offers.end_array().take());
  }
  return json.end_object().take();
}

}  // namespace livingboard::enchanted
