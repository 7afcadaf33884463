// The powers. Those with no deed of their own here are always on: Latent is in turn.cpp, Hold in
// field.cpp, Phalanx in deeds_capturing.cpp and Poison in action.cpp.

#include "games/enchanted/repertoire.hpp"

#include <array>

namespace livingboard::enchanted {
namespace {

/// An always-on power has nothing to lend: it works through `Field::has`, which knows of no loan.
void borrow(const Action& so_far, Actions& found) {
  const Field& field = so_far.field();
  Powers tried{Power::doppelganger};
  for (const PieceId lender : neighbours(field.board, so_far.actor())) {
    for (const Power part : field.parts(lender)) {
      if (!contains(tried, part)) {
        tried.push_back(part);
        repertoire_of(part).offer(Action{field, so_far.actor(), &so_far.inquiry()}, found);
      }
    }
  }
}

/// The row of a power whose own actions can capture.
constexpr Repertoire attack(Power power, int worth, Deed acts) {
  return {.power = power, .worth = worth, .acts = acts, .acts_capture = true};
}

constexpr auto repertoires = std::to_array<Repertoire>({
    {Power::none, 0},
    {Power::latent, 10},
    {Power::scout, 10, then<step, step>},
    attack(Power::charge, 30, then<step, jump>),
    {Power::phase, 5, leap_twice},
    attack(Power::lateral, 30, then<shift_in_row, either<step, jump>>),
    {Power::teleport, 10, teleport},
    {Power::retreat, 10, retreat},
    attack(Power::bomb, 25, explode),
    {Power::forwarding, 5, move_to_next_row},
    {Power::rear_guard, 20, nullptr, jump_both_ways},
    {Power::wizard, 15, teleport_friend},
    {Power::hold, 30},
    {Power::mega_jump, 20, nullptr, jump_one_or_two},
    {Power::deception, 10, then<step, switch_with_neighbour>},
    {Power::orthogonal, 35, nullptr, either<jump, jump_far>},
    {Power::push, 10, push},
    {Power::general, 5, have_friends_step},
    {Power::rook, 5, slide_straight},
    {Power::bishop, 5, slide_diagonally},
    {Power::slayer, 30, nullptr, slay},
    {Power::shooter, 20, nullptr, jump_and_return},
    {Power::phalanx, 20},
    {Power::fellowship, 10, then<step, switch_with_friend>},
    {Power::slider, 10, then<step, switch_in_row>},
    {Power::juxtapose, 20, then<step, switch_two_others>},
    {Power::reincarnate, 10, then<step, trade_with_captured>},
    {Power::ethereal, 5, drift},
    {Power::siren, 15, lure},
    {Power::activation, 10, then<step, have_friend_step>},
    attack(Power::doppelganger, 25, borrow),
    attack(Power::energize, 25, then<jump, move_anywhere>),
    {Power::poison, 35},
    attack(Power::seize_ground, 15, then<jump, step>),
});

constexpr bool has_each_power_in_order() {
  std::size_t number = 0;
  for (const Repertoire& row : repertoires) {
    if (to_number(row.power) != number++) {
      return false;
    }
  }
  return number == to_number(Power::ranger);
}
static_assert(has_each_power_in_order());

}  // namespace

void Repertoire::offer(const Action& start, Actions& found) const {
  captures(start, found);
  if (acts != nullptr && (acts_capture || !start.inquiry().must_capture)) {
    acts(Action{start}.with(power), found);
  }
}

const Repertoire& repertoire_of(Power power) {
  return repertoires.at(to_number(power));
}

}  // namespace livingboard::enchanted
