#include "swarm/captain.hpp"

#include <algorithm>
#include <iterator>
#include <vector>

#include "swarm/device.hpp"

namespace livingboard::swarm {
namespace {

std::vector<OwnSeat> seats_with_choices(const View& view) {
  std::vector<OwnSeat> seats;
  std::ranges::copy_if(view.own, std::back_inserter(seats),
                       [](const OwnSeat& led) { return !led.choices.empty(); });
  return seats;
}

std::string all_orders(const View& view, const Phase& phase, const OwnSeat& own, Random dice) {
  JsonWriter json = about("orders", own, phase);
  json.key("orders").begin_array();
  for (const OwnSeat& led : seats_with_choices(view)) {
    json.begin_object().field("piece", view.piece_of(led.seat));
    json.field("choice", dice.pick(led.choices)).end_object();
  }
  return json.end_array().end_object().take();
}

std::string one_answer(const View& view, const Phase& phase, Random dice) {
  const std::vector<OwnSeat> able = seats_with_choices(view);
  if (able.empty()) {
    return {};
  }
  const OwnSeat led = dice.pick(able);
  return about("answer", led, phase).field("choice", dice.pick(led.choices)).end_object().take();
}

}  // namespace

std::string captains_reply(const View& view, const Phase& phase, const OwnSeat& own, Random dice) {
  if (!own.is_asked || own.is_ready) {
    return {};
  }
  switch (phase.kind) {
    case PhaseKind::ready:
    case PhaseKind::placing:
      return command("ready").field("seat", own.seat).end_object().take();
    case PhaseKind::orders:
      return all_orders(view, phase, own, dice);
    case PhaseKind::choose:
      return one_answer(view, phase, dice);
    default:
      return {};
  }
}

}  // namespace livingboard::swarm
