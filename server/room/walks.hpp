#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "room/changes.hpp"
#include "room/state/room_state.hpp"

namespace livingboard {

/// A walk is owed until it is done. This compares where each seat belongs with where it belonged,
/// so it need not know what moved anyone: a round, an undo, a substitution or the lobby.
///
/// While time is set aside for walking, a walk that a screen has shown is done when that time
/// ends. Any other is done when someone says so.
class Walks {
 public:
  /// `state` must outlive this.
  Walks(RoomState& state, WalkId first_id) : state_(state), next_id_(to_number(first_id)) {}

  /// Call after every change to the room. Squares are looked at only if they `may_have_moved`.
  void update(bool may_have_moved, Instant now);

  /// `device` has shown these walks, or someone has confirmed them on it.
  Changes report(const Device& device, std::span<const WalkId> walks);
  /// The seat's person has said that they are ready, which in the time to walk means on their
  /// square.
  void confirm(const Device& device, Seat& seat) const;

 private:
  bool is_time_to_walk() const;
  template <class Visit>
  void each_walker(const Visit& visit);
  void note_stray_cones();
  void send(Seat& seat, Square square);
  void begin_time();
  void end_time();

  RoomState& state_;
  std::uint64_t next_id_;
  // As of the last update.
  Instant now_;
  /// Where the bots' cones were last known to be.
  std::vector<std::pair<SeatId, Square>> cones_;
  bool had_time_ = false;
  RoomStatus status_ = RoomStatus::lobby;
};

}  // namespace livingboard
