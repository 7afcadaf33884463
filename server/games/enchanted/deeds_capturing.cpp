#include <array>
#include <utility>

#include "board/moves.hpp"
#include "games/enchanted/deeds.hpp"

namespace livingboard::enchanted {
namespace {

/// Rows forward, and columns to the left.
constexpr std::array<std::pair<int, int>, 8> compass{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

/// The enemy on `square`, unless it is a Phalanx with a friend at its side.
std::optional<PieceId> prey_on(const Action& action, Square square) {
  const auto enemy = action.enemy_on(square);
  const auto is_guard = [&](PieceId piece) { return !action.is_friend(piece); };
  const bool is_safe = enemy && action.field().has(*enemy, Power::phalanx) &&
                       std::ranges::any_of(neighbours(action.board(), *enemy), is_guard);
  return is_safe ? std::nullopt : enemy;
}

/// One diagonal jump over a row of `count` enemies. It names `power`, if that is one.
void hop(const Action& so_far, Direction direction, std::size_t count, Power power,
         Actions& found) {
  Neighbours over;
  Square square = so_far.next(so_far.pawn().square, direction);
  for (; over.size() < count; square = so_far.next(square, direction)) {
    const auto enemy = prey_on(so_far, square);
    if (!enemy) {
      return;
    }
    over.push_back(*enemy);
  }
  if (so_far.board().is_free(square)) {
    Action& longer = found.emplace_back(so_far).jump(square, over);
    if (power != Power::none) {
      longer.with(power);
    }
  }
}

void plain_hop(const Action& so_far, Actions& found) {
  for (const Direction direction : directions_of(so_far.pawn())) {
    hop(so_far, direction, 1, Power::none, found);
  }
}

/// Backward, for a pawn that is no king.
void rear_hop(const Action& so_far, Actions& found) {
  for (const Direction direction : all_directions) {
    if (!contains(directions_of(so_far.pawn()), direction)) {
      hop(so_far, direction, 1, Power::rear_guard, found);
    }
  }
}

void mega_hop(const Action& so_far, Actions& found) {
  for (const Direction direction : directions_of(so_far.pawn())) {
    hop(so_far, direction, 2, Power::mega_jump, found);
  }
}

void far_hop(const Action& so_far, Actions& found) {
  const Board& board = so_far.board();
  for (const auto& way : compass) {
    const auto away = [&](int count) {
      const Piece& pawn = so_far.pawn();
      return so_far.grid().shifted(pawn.square, pawn.side, count * way.first, count * way.second);
    };
    const auto enemy = prey_on(so_far, away(2));
    if (enemy && !board.at(away(1)) && !board.at(away(3)) && board.is_free(away(4))) {
      found.emplace_back(so_far).with(Power::orthogonal).jump(away(4), {*enemy});
    }
  }
}

/// A jump sequence: one `Hop` after another, for as long as there is one. Returns whether there
/// is a first.
template <Deed Hop>
bool sequence(const Action& so_far, Actions& found) {
  Actions hops;
  Hop(so_far, hops);
  Inquiry& inquiry = so_far.inquiry();
  for (const Action& longer : hops) {
    if (!inquiry.follows(longer.ordered_taps(), &longer == &hops.front())) {
      continue;
    }
    if (longer.is_over() || !sequence<Hop>(longer, found)) {
      found.push_back(longer);
      --inquiry.sequences_left;
    }
  }
  return !hops.empty();
}

}  // namespace

void jump(const Action& so_far, Actions& found) {
  sequence<plain_hop>(so_far, found);
}

void jump_both_ways(const Action& so_far, Actions& found) {
  sequence<either<plain_hop, rear_hop>>(so_far, found);
}

void jump_one_or_two(const Action& so_far, Actions& found) {
  sequence<either<plain_hop, mega_hop>>(so_far, found);
}

void jump_far(const Action& so_far, Actions& found) {
  sequence<far_hop>(so_far, found);
}

void jump_and_return(const Action& so_far, Actions& found) {
  const Square home = so_far.pawn().square;
  const std::size_t before = found.size();
  jump(so_far, found);
  for (Action& jumped : std::span{found}.subspan(before)) {
    if (!jumped.is_over() && jumped.pawn().square != home) {
      jumped.with(Power::shooter).walk(home);
    }
  }
}

void slay(const Action& so_far, Actions& found) {
  for (const Direction direction : directions_of(so_far.pawn())) {
    if (const auto enemy = so_far.enemy_on(so_far.next(so_far.pawn().square, direction))) {
      found.emplace_back(so_far).with(Power::slayer).slay(*enemy);
    }
  }
}

void explode(const Action& so_far, Actions& found) {
  const Neighbours near = neighbours(so_far.board(), so_far.actor());
  for (const PieceId one : near) {
    for (const PieceId other : near) {
      if (one < other) {
        Action& blast = found.emplace_back(so_far).in_any_order(1).aim(one).aim(other);
        blast.remove(one).remove(other).remove(so_far.actor());
      }
    }
  }
}

}  // namespace livingboard::enchanted
