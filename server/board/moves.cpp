#include "board/moves.hpp"

#include <algorithm>

namespace livingboard {
namespace {

struct Leap {
  PieceId over;
  Square landing;
};

/// The jump that a piece of `side` on `from` could make one way, if there is one.
std::optional<Leap> leap(const Board& board, Square from, Side side, Direction direction) {
  const Square middle = board.grid().neighbour(from, side, direction);
  const auto over = board.at(middle);
  if (!over || board[*over].side == side) {
    return std::nullopt;
  }
  const Square landing = board.grid().neighbour(middle, side, direction);
  return board.is_free(landing) ? std::optional{Leap{*over, landing}} : std::nullopt;
}

bool can_jump(const Board& board, PieceId piece) {
  const Piece& jumper = board[piece];
  return std::ranges::any_of(directions_of(jumper), [&](Direction direction) {
    return leap(board, jumper.square, jumper.side, direction).has_value();
  });
}

bool can_step(const Board& board, PieceId piece) {
  const Piece& walker = board[piece];
  return std::ranges::any_of(directions_of(walker), [&](Direction direction) {
    return board.is_free(board.grid().neighbour(walker.square, walker.side, direction));
  });
}

/// Adds every way to finish the sequence `so_far`, which `board` already shows. A man is crowned
/// only after its move, so on the far row it finds no way on.
void finish_jumps(const Board& board, PieceId piece, std::optional<PieceId> spared,
                  const Choice& so_far, Choices& found) {
  const Piece& jumper = board[piece];
  bool goes_on = false;
  for (const Direction direction : directions_of(jumper)) {
    const auto next = leap(board, jumper.square, jumper.side, direction);
    if (!next || next->over == spared) {
      continue;
    }
    goes_on = true;
    Board after = board;
    after.lift(next->over);
    after.put(piece, next->landing);
    Choice longer = so_far;
    longer.path.push_back(next->landing);
    longer.others.push_back(next->over);
    finish_jumps(after, piece, spared, longer, found);
  }
  if (!goes_on && !so_far.path.empty()) {
    found.push_back(so_far);
  }
}

void crown_if_arrived(Board& board, PieceId piece, Events& events) {
  const Piece& man = board[piece];
  if (!man.king && board.grid().is_far_row(man.square, man.side)) {
    board.set_king(piece, true);
    events.push_back({.kind = EventKind::crowned, .piece = piece});
  }
}

}  // namespace

std::span<const Direction> forward_directions() {
  return std::span{all_directions}.first(2);
}

std::span<const Direction> directions_of(const Piece& piece) {
  return piece.king ? std::span<const Direction>{all_directions} : forward_directions();
}

Choices steps(const Board& board, PieceId piece) {
  const Piece& walker = board[piece];
  Choices found;
  for (const Direction direction : directions_of(walker)) {
    const Square next = board.grid().neighbour(walker.square, walker.side, direction);
    if (board.is_free(next)) {
      found.push_back({.kind = ChoiceKind::step, .path = {next}});
    }
  }
  return found;
}

Choices jumps(const Board& board, PieceId piece, std::optional<PieceId> spared) {
  Choices found;
  finish_jumps(board, piece, spared, {.kind = ChoiceKind::jump}, found);
  return found;
}

Turn::Turn(const Board& board, Side side, bool forced_capture)
    : board_(board),
      side_(side),
      must_jump_(forced_capture && std::ranges::any_of(board.standing(side), [&](PieceId piece) {
                   return can_jump(board, piece);
                 })) {}

PieceList Turn::movers() const {
  return those_of(board_.standing(side_), [&](PieceId piece) {
    return (!must_jump_ && can_step(board_, piece)) || can_jump(board_, piece);
  });
}

Choices Turn::moves(PieceId piece) const {
  Choices found = must_jump_ ? Choices{} : steps(board_, piece);
  finish_jumps(board_, piece, std::nullopt, {.kind = ChoiceKind::jump}, found);
  return found;
}

void make_move(Board& board, PieceId piece, const Choice& move, Events& events) {
  const Reason reason = move.kind == ChoiceKind::jump ? Reason::jump : Reason::step;
  events.push_back(go_event(board, piece, reason, move.path));
  events.back().others = move.others;
  for (const PieceId jumped : move.others) {
    events.push_back({.kind = EventKind::out,
                      .piece = jumped,
                      .reason = Reason::jumped,
                      .square = board[jumped].square,
                      .others = {piece}});
    board.lift(jumped);
  }
  board.put(piece, move.path.back());
  crown_if_arrived(board, piece, events);
}

void crown_far_row(Board& board, Side side, Events& events) {
  for (const PieceId piece : board.standing(side)) {
    crown_if_arrived(board, piece, events);
  }
}

std::uint64_t count_paths(const Board& board, Side side, int depth) {
  if (depth == 0) {
    return 1;
  }
  const Turn turn{board, side, /*forced_capture=*/true};
  std::uint64_t paths = 0;
  Events unread;
  for (const PieceId piece : turn.movers()) {
    const Choices moves = turn.moves(piece);
    if (depth == 1) {
      paths += moves.size();
      continue;
    }
    for (const Choice& move : moves) {
      Board after = board;
      unread.clear();
      make_move(after, piece, move, unread);
      paths += count_paths(after, opponent(side), depth - 1);
    }
  }
  return paths;
}

}  // namespace livingboard
