#include "swarm/phone.hpp"

#include <vector>

#include "common/secret.hpp"
#include "swarm/captain.hpp"

namespace livingboard::swarm {
namespace {

Random dice_for(std::uint64_t seed, PromptId prompt) {
  return Random{Random{seed}.next() ^ to_number(prompt)};
}

}  // namespace

Phone::Phone(Venue& venue, int number)
    : Device(venue, venue.seed + number),
      number_(number),
      name_("Player " + std::to_string(number)),
      nonce_(new_secret(system_entropy)) {}

void Phone::introduce(JsonWriter& hello) const {
  hello.field("role", Role::player);
  if (is_seated()) {
    hello.field("tokens", std::vector{token_});
  }
}

std::string Phone::wanted_command() const {
  if (!is_seated()) {
    JsonWriter join = command("join");
    join.field("name", name_).field("nonce", nonce_).field_if_set("captain", venue().has_captains);
    return join.end_object().take();
  }
  const View& seen = view();
  const OwnSeat* const own = seen.find_own(seat_);
  if (!seen.phase || own == nullptr || seen.is_paused) {
    return {};
  }
  return venue().has_captains ? captains_reply(seen, *seen.phase, *own, dice(*seen.phase))
                              : reply_to(*seen.phase, *own);
}

void Phone::on_snapshot() {
  accepted_.clear();
  if (is_seated() && view().find_own(seat_) == nullptr) {
    venue().ledger.seat_is_gone(seat_);
    venue().fail("the server no longer has a seat");
  }
}

void Phone::on_ack(JsonValue ack, std::string_view sent) {
  if (const auto token = ack.find("token")) {
    token_ = token->as<std::string>();
    seat_ = ack["seat"].as<SeatId>();
    venue().ledger.saw_seat(seat_, name_);
  } else if (sent.starts_with(command("answer").take())) {
    accepted_ = sent;
  }
}

std::string Phone::reply_to(const Phase& phase, const OwnSeat& own) const {
  if (phase.kind == PhaseKind::ready || phase.kind == PhaseKind::placing) {
    const bool is_asked = piece() || !own.choices.empty();
    return is_asked && !own.is_ready ? command("ready").field("seat", own.seat).end_object().take()
                                     : "";
  }
  if (phase.kind == PhaseKind::hands) {
    return should_raise_hand(phase)
               ? about("hand", own, phase).field("up", true).end_object().take()
               : "";
  }
  if (!own.choices.empty() && !own.has_pending) {
    if (std::string wanted = answer(phase, own); wanted != accepted_) {
      return wanted;
    }
  }
  return own.can_count ? about("count", own, phase).end_object().take() : "";
}

std::string Phone::answer(const Phase& phase, const OwnSeat& own) const {
  const int choice = dice(phase).pick(own.choices);
  return about("answer", own, phase).field("choice", choice).end_object().take();
}

Random Phone::dice(const Phase& phase) const {
  return dice_for(venue().seed + number_, phase.prompt);
}

/// All the phones of a room throw the same dice, so they agree on one hand without a word.
bool Phone::should_raise_hand(const Phase& phase) const {
  return phase.hands.empty() && !phase.asked.empty() &&
         piece() == dice_for(venue().seed, phase.prompt).pick(phase.asked);
}

std::optional<int> Phone::piece() const {
  const View& seen = view();
  const auto cast = seen.piece_of(seat_);
  return cast && *cast < std::ssize(seen.squares) && seen.squares[*cast] != 0 ? cast : std::nullopt;
}

}  // namespace livingboard::swarm
