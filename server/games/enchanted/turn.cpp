#include "games/enchanted/turn.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "games/enchanted/repertoire.hpp"

namespace livingboard::enchanted {
namespace {

/// Of actions with the same taps and the same end, the first stays. So what needs no power names
/// none. It sorts, since a king with Energize can have a thousand.
void drop_repeats(Actions& actions) {
  std::vector<const Action*> by_taps;
  by_taps.reserve(actions.size());
  for (const Action& action : actions) {
    by_taps.push_back(&action);
  }
  std::ranges::sort(by_taps, {},
                    [](const Action* const& one) { return std::tie(one->path(), one); });

  std::vector<bool> is_repeat(actions.size());
  for (auto one = by_taps.begin(); one != by_taps.end(); ++one) {
    for (auto later = one + 1; later != by_taps.end() && (*later)->path() == (*one)->path();
         ++later) {
      if ((*later)->board() == (*one)->board()) {
        is_repeat[*later - actions.data()] = true;
      }
    }
  }
  std::erase_if(actions,
                [&](const Action& action) -> bool { return is_repeat[&action - actions.data()]; });
}

void drop_unwanted(Actions& actions) {
  std::erase_if(actions, [](const Action& action) { return !action.is_wanted(); });
}

}  // namespace

PieceList resting_pawns(const Field& field, const PerPiece<int>& moves) {
  const PieceList pawns = field.board.standing(field.turn);
  int fewest = std::numeric_limits<int>::max();
  for (const PieceId piece : pawns) {
    if (moves[piece] < fewest && can_act(field, piece, /*must_capture=*/false)) {
      fewest = moves[piece];
    }
  }
  return those_of(pawns, [&](PieceId piece) { return moves[piece] > fewest; });
}

PieceList bound_pawns(const Field& field, const PieceList& resting) {
  return those_of(field.board.standing(field.turn), [&](PieceId piece) {
    Inquiry inquiry;
    const Action start{field, piece, &inquiry};
    Actions captures;
    for (const Power part : field.parts(piece)) {
      repertoire_of(part).captures(start, captures);
    }
    return !captures.empty() && !field.holder(piece) && !contains(resting, piece);
  });
}

Actions actions_of(const Field& field, PieceId piece, Inquiry& inquiry) {
  if (field.holder(piece)) {
    return {};
  }
  const Action start{field, piece, &inquiry};
  Actions found;
  step(start, found);
  for (const Power part : field.parts(piece)) {
    repertoire_of(part).offer(start, found);
  }
  drop_unwanted(found);
  drop_repeats(found);
  return found;
}

bool can_act(const Field& field, PieceId piece, bool must_capture) {
  Actions steps;
  if (!must_capture && !field.holder(piece)) {
    step(Action{field, piece}, steps);
  }
  Inquiry inquiry{.must_capture = must_capture};
  return !steps.empty() || !actions_of(field, piece, inquiry).empty();
}

bool has_action(const Field& field) {
  return std::ranges::any_of(field.board.standing(field.turn), [&](PieceId piece) {
    return can_act(field, piece, /*must_capture=*/false);
  });
}

PieceList stranded_pawns(const Field& field) {
  const Board& board = field.board;
  return those_of(board.standing(field.turn), [&](PieceId piece) {
    return !board[piece].king && board.grid().is_far_row(board[piece].square, field.turn);
  });
}

void crown_latent(Field& field, Events& events) {
  for (const PieceId piece : stranded_pawns(field)) {
    if (field.has(piece, Power::latent)) {
      field.board.set_king(piece, true);
      events.push_back({.kind = EventKind::crowned, .piece = piece});
    }
  }
}

Actions placings_back(const Field& field, PieceId chooser, Inquiry inquiry) {
  const Grid grid = field.board.grid();
  const PieceList stranded = stranded_pawns(field);
  Actions found;
  for (const PieceId piece : stranded) {
    for (const Square square : grid.squares()) {
      if (!field.board.is_free(square) || 2 * grid.progress(square, field.turn) >= grid.size()) {
        continue;
      }
      Action& placing = found.emplace_back(field, chooser, &inquiry).placing_back();
      if (piece == chooser) {
        placing.go(square);
      } else {
        placing.send(piece, square);
      }
    }
  }
  drop_unwanted(found);
  return found;
}

}  // namespace livingboard::enchanted
