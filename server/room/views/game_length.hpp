#pragma once

#include <chrono>
#include <optional>

#include "room/state/room_state.hpp"

namespace livingboard {

struct GameLength {
  std::chrono::minutes from;
  std::chrono::minutes to;
};

/// How long most games of `preset` would take the people who are in line, with the room's settings.
/// Empty if they often do not end.
std::optional<GameLength> usual_length(const RoomState& state, const Preset& preset);

}  // namespace livingboard
