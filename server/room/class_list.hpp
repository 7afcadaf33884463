#pragma once

#include "protocol/commands.hpp"
#include "room/changes.hpp"
#include "room/state/room_state.hpp"

namespace livingboard {

/// What a teacher knows of her people: who they are, who is here today, and who needs more time.
class ClassList {
 public:
  /// Both must outlive this.
  ClassList(RoomState& state, const RoomContext& context)
      : state_(state), roster_(state.roster), context_(context) {}

  Effect act(const command::Enrol& enrol);
  Effect act(const command::SetAbsent& absence);
  Effect act(const Device& device, const command::WaitFor& wish);

 private:
  RoomState& state_;
  Roster& roster_;
  const RoomContext& context_;
};

}  // namespace livingboard
