#pragma once

// Who is there, who has answered and who is awaited: never what anyone chose.

#include <vector>

#include "room/phases/phase.hpp"

namespace livingboard {

struct SeatWalk {
  SeatId seat{};
  Walk walk;

  bool operator==(const SeatWalk&) const = default;
};

struct Presence {
  std::vector<SeatId> away;
  std::vector<SeatId> asleep;
  std::vector<SeatId> ready;
  std::vector<SeatId> waiting;
  std::size_t spectators = 0;
  std::vector<SeatWalk> walks;
  std::vector<SeatWalk> stray_cones;
  std::vector<Side> helpers;

  bool operator==(const Presence&) const = default;
};

Presence presence_in(const RoomState& state, const Phase* phase);

void write_json(JsonWriter& json, const SeatWalk& owed);
void write_json(JsonWriter& json, const Presence& presence);

}  // namespace livingboard
