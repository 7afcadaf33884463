#pragma once

// Phases ask pieces. These say what that comes to for a captain, who has many.

#include "room/phases/conductor.hpp"

namespace livingboard {

struct CaptainsPart {
  bool is_asked = false;
  bool is_done = false;
  bool is_awaited = false;
};

CaptainsPart captains_part(const RoomState& state, const Phase& phase, const Seat& captain);

/// On a phone with both captains, only the first who has yet to answer may see or change a secret.
/// A dashboard that records is in everyone's sight, and has no part in a secret set-up.
bool is_veiled(const RoomState& state, const Conductor& conductor, const Seat& player);

}  // namespace livingboard
