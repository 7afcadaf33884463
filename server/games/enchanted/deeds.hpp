#pragma once

// The verbs of which repertoire.cpp makes the powers. Each adds to `found` every way in which the
// action `so_far` can go on by it, and may leave out those that its inquiry does not want.

#include "games/enchanted/action.hpp"

namespace livingboard::enchanted {

using Deed = void (*)(const Action& so_far, Actions& found);

// deeds_moving.cpp: the pawn moves itself.
void step(const Action& so_far, Actions& found);
void retreat(const Action& so_far, Actions& found);
void leap_twice(const Action& so_far, Actions& found);
void shift_in_row(const Action& so_far, Actions& found);
void move_to_next_row(const Action& so_far, Actions& found);
void teleport(const Action& so_far, Actions& found);
void move_anywhere(const Action& so_far, Actions& found);
void slide_straight(const Action& so_far, Actions& found);
void slide_diagonally(const Action& so_far, Actions& found);
void drift(const Action& so_far, Actions& found);

/// Where `piece` may go with Teleport.
std::vector<Square> teleport_targets(const Board& board, PieceId piece);

// deeds_capturing.cpp. Those that do not always need a power name it themselves when they do.
void jump(const Action& so_far, Actions& found);
void jump_both_ways(const Action& so_far, Actions& found);
void jump_one_or_two(const Action& so_far, Actions& found);
void jump_far(const Action& so_far, Actions& found);
void jump_and_return(const Action& so_far, Actions& found);
void slay(const Action& so_far, Actions& found);
void explode(const Action& so_far, Actions& found);

// deeds_on_others.cpp: the pawn moves other pawns.
void teleport_friend(const Action& so_far, Actions& found);
void have_friend_step(const Action& so_far, Actions& found);
void have_friends_step(const Action& so_far, Actions& found);
void push(const Action& so_far, Actions& found);
void lure(const Action& so_far, Actions& found);
void switch_with_neighbour(const Action& so_far, Actions& found);
void switch_with_friend(const Action& so_far, Actions& found);
void switch_in_row(const Action& so_far, Actions& found);
void switch_two_others(const Action& so_far, Actions& found);
void trade_with_captured(const Action& so_far, Actions& found);

/// One deed after another, unless the first ends the action.
template <Deed First, Deed Second>
void then(const Action& so_far, Actions& found) {
  Actions halves;
  First(so_far, halves);
  for (const Action& half : halves) {
    if (!half.is_over() && so_far.inquiry().agrees_with(half.ordered_taps())) {
      Second(half, found);
    }
  }
}

template <Deed One, Deed Other>
void either(const Action& so_far, Actions& found) {
  One(so_far, found);
  Other(so_far, found);
}

}  // namespace livingboard::enchanted
