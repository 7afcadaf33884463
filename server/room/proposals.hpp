#pragma once

#include "protocol/commands.hpp"
#include "room/changes.hpp"
#include "room/state/room_state.hpp"

namespace livingboard {

/// What captains settle between themselves, where a referee would end a game or undo a step:
/// resigning, a draw, and taking a move back.
class Proposals {
 public:
  /// Both must outlive this.
  Proposals(RoomState& state, const RoomContext& context);

  Effect act(const Device& device, Seat& seat, const command::Resign& resign);
  Effect act(const Device& device, Seat& seat, const command::Propose& propose);
  Effect act(const Device& device, Seat& seat, const command::Respond& respond);

  /// Call after every change to the room. It ends a proposal that has lapsed, and works out what
  /// each captain may do.
  void follow_up(Changes& changes);

 private:
  /// Whether any of the side's pieces is a person.
  bool has_people(Side side) const;
  /// Whether the side's captain could be granted this, whatever else is proposed.
  bool is_possible(Proposed what, Side side) const;
  bool has_lapsed(const Proposal& proposal, bool has_stepped) const;
  Rights rights_of(Side side) const;
  Effect carry_out(Proposal proposal);

  Match& match() const { return state_.match.value(); }

  RoomState& state_;
  const RoomContext& context_;
  // As of the last follow-up.
  PromptId prompt_{};
  PerSide<bool> was_asked_;
};

}  // namespace livingboard
