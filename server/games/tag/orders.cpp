#include "games/tag/orders.hpp"

#include "board/moves.hpp"

namespace livingboard::tag {
namespace {

Event moving_event(const Board& board, PieceId piece, const Order& order) {
  Event event = go_event(board, piece, order.over ? Reason::jump : Reason::step, {order.target});
  if (order.over) {
    event.others = {*order.over};
  }
  return event;
}

Event staying_event(const Board& board, PieceId piece, const Orders& orders, Outcome outcome) {
  const Square target = orders[piece].target;
  Event event{.kind = EventKind::stay,
              .piece = piece,
              .reason = Reason::stayed,
              .square = board[piece].square,
              .target = target};
  if (outcome == Outcome::stayed) {
    return event;
  }
  event.direction = board.grid().direction(event.square, target, board[piece].side);
  if (outcome == Outcome::bounced) {
    event.reason = Reason::bounced;
    event.others = those_of(board.standing(), [&](PieceId other) {
      return other != piece && orders[other].target == target;
    });
  } else {
    event.reason = outcome == Outcome::head_on ? Reason::head_on : Reason::blocked;
    event.others = {board.at(target).value()};
  }
  return event;
}

}  // namespace

Choices legal_orders(const State& state, PieceId piece) {
  const Board& board = state.board;
  const Piece& pointer = board[piece];
  const bool is_it = state.is_it(pointer.side);
  const bool must_spare = is_it && board.count(opponent(pointer.side)) == 1;

  Choices orders;
  orders.reserve(all_directions.size() + 1);
  for (const Direction direction : is_it ? forward_directions() : directions_of(pointer)) {
    const Square next = board.grid().neighbour(pointer.square, pointer.side, direction);
    if (next == Square::none) {
      continue;
    }
    orders.push_back({.kind = ChoiceKind::step, .path = {next}});

    const auto over = board.at(next);
    const Square behind = board.grid().neighbour(next, pointer.side, direction);
    if (over && board[*over].side != pointer.side && behind != Square::none && !must_spare) {
      orders.push_back({.kind = ChoiceKind::jump, .path = {behind}, .others = {*over}});
    }
  }
  if (state.variant.stay || orders.empty()) {
    orders.push_back({.kind = ChoiceKind::stay});
  }
  return orders;
}

Orders to_orders(std::span<const Answer> answers) {
  Orders orders;
  for (const auto& [piece, choice] : answers) {
    if (choice.kind != ChoiceKind::stay) {
      orders[piece].target = choice.path.front();
    }
    if (choice.kind == ChoiceKind::jump) {
      orders[piece].over = choice.others.front();
    }
  }
  return orders;
}

void carry_out(Board& board, const Orders& orders, const Variant& variant, Events& events) {
  const Board before = board;
  const Outcomes outcomes = resolve(before, orders, variant.swap);
  const auto moved = [&](PieceId piece) { return outcomes[piece] == Outcome::moved; };

  // Move. All movers leave their squares before any arrives.
  const PieceList movers = those_of(before.standing(), moved);
  for (const PieceId piece : movers) {
    board.lift(piece);
  }
  for (const PieceId piece : movers) {
    board.put(piece, orders[piece].target);
  }
  for (const PieceId piece : before.standing()) {
    events.push_back(moved(piece) ? moving_event(before, piece, orders[piece])
                                  : staying_event(before, piece, orders, outcomes[piece]));
  }

  // Capture. The jumped piece's own order has counted by now, and so has its own jump.
  for (const PieceId jumper : movers) {
    const auto jumped = orders[jumper].over;
    if (!jumped || !board[*jumped].is_in() || (variant.dodge && moved(*jumped))) {
      continue;
    }
    board.lift(*jumped);
    events.push_back({.kind = EventKind::out,
                      .piece = *jumped,
                      .reason = Reason::jumped,
                      .square = before[*jumped].square,
                      .others = those_of(before.standing(), [&](PieceId other) {
                        return moved(other) && orders[other].over == jumped;
                      })});
  }
}

}  // namespace livingboard::tag
