#pragma once

// The sections of the `state` message. Each is built up from what its reader may know: nothing here
// starts from the whole state and takes secrets out.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "room/guesses.hpp"
#include "room/phases/conductor.hpp"
#include "room/state/room_state.hpp"
#include "room/views/presence.hpp"

namespace livingboard {

/// Stands for one entry of `you`: it differs whenever that does.
struct OwnView {
  SeatId seat{};
  std::optional<PieceId> piece;
  bool is_asked = false;
  PieceView phase;
  /// The prompt that its choices answer, or for which its side is told secrets.
  PromptId prompt{};
  int game = 0;
  int instructed_at = -1;
  bool fresh = false;
  std::optional<Walk> walk;
  /// The latest of the seat's dropped orders.
  PromptId dropped{};
  std::string real_name;
  /// Its side's secrets are kept from a screen that the other side may see.
  bool is_veiled = false;
  Rights rights;
  std::optional<Riddle> riddle;
  int right_guesses = 0;
  std::optional<bool> guessed_right;

  bool operator==(const OwnView&) const = default;
};

OwnView own_view(const RoomState& state, const Conductor& conductor, const Seat& seat);

std::string room_json(const RoomState& state);
std::string seats_json(const RoomState& state);
std::string phase_json(const RoomState& state, const Conductor& conductor, Instant now);
void write_you(JsonWriter& json, const RoomState& state, std::span<const OwnView> seats,
               Listing listing);

}  // namespace livingboard
