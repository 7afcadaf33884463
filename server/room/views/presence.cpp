#include "room/views/presence.hpp"

#include <algorithm>

#include "common/json_writer.hpp"
#include "room/phases/captains.hpp"

namespace livingboard {
namespace {

/// Whether a pause waits for the seat's word.
bool is_needed(const RoomState& state, const Seat& seat) {
  if (seat.is_bot() || state.settings.records(seat) || !state.pauses) {
    return false;
  }
  return state.pauses.reason() == PauseReason::floor_check
             ? seat.whereabouts.belongs != Square::none
             : seat.is_captain || state.roster.piece_of(seat.id);
}

struct Readiness {
  bool is_ready = false;
  bool is_awaited = false;
};

Readiness readiness_of(const RoomState& state, const Phase* phase, const PieceList& awaited,
                       const Seat& seat) {
  if (state.takes_ready()) {
    const bool is_ready = contains(state.ready, seat.id);
    return {is_ready, !is_ready && is_needed(state, seat)};
  }
  if (phase == nullptr) {
    return {};
  }
  if (seat.is_captain) {
    const CaptainsPart part = captains_part(state, *phase, seat);
    return {part.is_done, part.is_awaited};
  }
  const auto piece = state.roster.piece_of(seat.id);
  return piece ? Readiness{phase->has_answered(*piece), contains(awaited, *piece)} : Readiness{};
}

std::vector<Side> sides_helped(const Devices& devices) {
  std::vector<Side> sides;
  for (const Side side : both_sides) {
    const auto helps = [&](const auto& dashboard) { return dashboard.second.helps == side; };
    if (std::ranges::any_of(devices.of(Role::referee), helps)) {
      sides.push_back(side);
    }
  }
  return sides;
}

}  // namespace

Presence presence_in(const RoomState& state, const Phase* phase) {
  const PieceList awaited = phase != nullptr ? phase->awaited() : PieceList{};
  Presence presence{.spectators = state.devices.of(Role::spectator).size()};
  for (const Seat& seat : state.roster.seats()) {
    const bool is_watched = !seat.is_bot() && state.devices.is_watched(seat);
    if (!seat.is_bot() && !seat.is_absent && !is_watched) {
      (state.devices.is_connected(seat) ? presence.asleep : presence.away).push_back(seat.id);
    }
    const bool phone_shows_walk = state.is_walking && seat.holder == Holder::phone && is_watched;
    if (const auto& owed = seat.whereabouts.owed; owed && !phone_shows_walk) {
      presence.walks.push_back({seat.id, *owed});
    }

    if (&state.roster.player_for(seat) != &seat) {
      continue;
    }
    const auto [is_ready, is_awaited] = readiness_of(state, phase, awaited, seat);
    if (is_ready) {
      presence.ready.push_back(seat.id);
    }
    if (is_awaited) {
      presence.waiting.push_back(seat.id);
    }
  }
  presence.helpers = sides_helped(state.devices);
  for (const Seat& cone : state.stray_cones) {
    presence.stray_cones.push_back({cone.id, cone.whereabouts.owed.value()});
  }
  return presence;
}

void write_json(JsonWriter& json, const SeatWalk& owed) {
  const auto& [seat, walk] = owed;
  json.begin_object().field("id", walk.id).field("seat", seat).field("to", walk.to);
  json.field_if_set("from", walk.from).field_if_set("confirm", walk.needs_confirming).end_object();
}

void write_json(JsonWriter& json, const Presence& presence) {
  json.begin_object().field("away", presence.away).field("asleep", presence.asleep);
  json.field("ready", presence.ready).field("waiting", presence.waiting);
  json.field("spectators", presence.spectators).field("walks", presence.walks);
  json.field_if_set("stray_cones", presence.stray_cones);
  json.field_if_set("helpers", presence.helpers).end_object();
}

}  // namespace livingboard
