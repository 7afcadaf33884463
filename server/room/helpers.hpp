#pragma once

#include <optional>
#include <string_view>

#include "protocol/commands.hpp"
#include "room/changes.hpp"
#include "room/state/room_state.hpp"

namespace livingboard {

/// Those who record one side's pointing for the referee. A helper may well be a pupil, so it has a
/// key of its own, which opens nothing else.
class Helpers {
 public:
  /// Both must outlive this.
  Helpers(RoomState& state, const RoomContext& context) : state_(state), context_(context) {}

  Effect act(const command::InviteHelper& invitation);
  /// Call after every change to the settings. A room that does not record has no helpers.
  void follow_up(Changes& changes);

 private:
  void dismiss(Side side, Changes& changes);

  RoomState& state_;
  const RoomContext& context_;
};

/// The side whose helper has this key.
std::optional<Side> side_helped_with(const RoomState& state, std::string_view key);

/// Whether the helper for `side` may give `command`.
bool is_for_helper(const RoomState& state, Side side, const command::Any& command);

}  // namespace livingboard
