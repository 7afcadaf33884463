#include "swarm/referee.hpp"

#include <algorithm>
#include <utility>

namespace livingboard::swarm {

Referee::Referee(Venue& venue, std::string key, const std::list<Phone>& phones)
    : Device(venue, venue.seed), key_(std::move(key)), phones_(phones) {}

void Referee::introduce(JsonWriter& hello) const {
  hello.field("role", Role::referee).field("key", key_);
}

std::string Referee::wanted_command() const {
  const View& seen = view();
  if (seen.pace != Pace::instant) {
    return command("configure").field("pace", Pace::instant).end_object().take();
  }
  const bool is_needed =
      seen.is_paused || (seen.status == RoomStatus::lobby && !venue().has_captains);
  const auto is_present = [](const Phone& phone) { return phone.is_online() && phone.is_seated(); };
  if (!is_needed || !std::ranges::all_of(phones_, is_present)) {
    return {};
  }
  return command(seen.is_paused ? "resume" : "start").end_object().take();
}

}  // namespace livingboard::swarm
