#include "games/returns.hpp"

#include <algorithm>

#include "common/json_writer.hpp"

namespace livingboard {

Returns Returns::read(JsonValue saved, const Board& board) {
  Returns returns;
  for (const JsonValue& absence : saved["absences"].items()) {
    returns.absences_.push_back({board.read_piece(absence["piece"]), absence["round"].as<int>()});
  }
  returns.points_ = {saved["red_points"].as<int>(), saved["white_points"].as<int>()};
  return returns;
}

int Returns::waiting(const Board& board, Side side) const {
  return static_cast<int>(std::ranges::count_if(
      absences_, [&](Absence absence) { return board[absence.piece].side == side; }));
}

void Returns::note(const Board& board, std::span<const Event> events, int now) {
  for (const Event& event : events) {
    if (event.kind == EventKind::out) {
      absences_.push_back({event.piece, now});
      points_[opponent(board[event.piece].side)] += event.reason == Reason::traded ? 0 : 1;
    }
  }
}

void Returns::forget_standing(const Board& board) {
  std::erase_if(absences_, [&](Absence absence) { return board[absence.piece].is_in(); });
}

void Returns::bring_back(Board& board, Side side, int latest, Events& events) {
  int rank = 0;
  for (const auto& [piece, since] : absences_) {
    if (board[piece].side != side || since > latest) {
      continue;
    }
    while (!board.is_free(board.grid().set_up_square(side, rank))) {
      ++rank;
    }
    const Square square = board.grid().set_up_square(side, rank);
    events.push_back(go_event(board, piece, Reason::returned, {square}));
    board.put(piece, square);
    board.set_king(piece, false);
  }
  forget_standing(board);
}

void Returns::describe(JsonWriter& json) const {
  json.key("points").begin_object();
  json.field("red", points_.red).field("white", points_.white).end_object();
  json.key("returning").begin_array();
  for (const Absence& absence : absences_) {
    json.value(absence.piece);
  }
  json.end_array();
}

void Returns::save(JsonWriter& json) const {
  json.key("absences").begin_array();
  for (const auto& [piece, since] : absences_) {
    json.begin_object().field("piece", piece).field("round", since).end_object();
  }
  json.end_array().field("red_points", points_.red).field("white_points", points_.white);
}

}  // namespace livingboard
