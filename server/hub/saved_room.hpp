#pragma once

// A room as a file, which carries it to another host. docs/storage.md has the format.

#include <string>
#include <string_view>
#include <vector>

#include "room/state/room_state.hpp"

namespace livingboard {

struct SavedRoom {
  RoomState state;
  /// Of all its games, in order.
  std::vector<StepRecord> steps;
};

/// `room` has the steps of all its games. `tokens` is JSON that only the pages read.
std::string write_saved_room(RoomCode code, const StoredRoom& room, std::string_view tokens);

/// Trusts nothing in the file. Fails with `bad_version`, `name_too_long`, or `bad_message` and the
/// detail `format` or `damaged`.
Result<SavedRoom> read_saved_room(std::string_view file, const RoomContext& context);

}  // namespace livingboard
