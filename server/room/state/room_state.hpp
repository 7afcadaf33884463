#pragma once

#include <optional>
#include <vector>

#include "match/match.hpp"
#include "ports/store.hpp"
#include "protocol/room_code.hpp"
#include "room/state/roster.hpp"
#include "room/state/settings.hpp"

namespace livingboard {

struct Score {
  int red = 0;
  int white = 0;
  int draws = 0;
};

void write_json(JsonWriter& json, const Score& score);

/// What a room is, apart from its connections and its running times.
struct RoomState {
  RoomCode code;
  Digest key;
  Settings settings;
  Roster roster;
  bool ever_joined = false;

  /// How many were started. The last is `match`, unless the room is back in its lobby.
  int games = 0;
  std::optional<Match> match;
  std::optional<PauseReason> pause;

  /// Of the games before `match`, whose result may yet be undone.
  Score earlier_score;
  /// False once the score was reset after that result.
  bool match_counts = true;

  // Not stored.
  bool saving = true;
  /// Who has tapped ready in this pause, lobby or ending.
  std::vector<SeatId> ready;

  /// Fails with `unreadable_room`.
  static Result<RoomState> load(RoomCode code, const StoredRoom& stored, const Catalogue& games);
  RoomRecord record() const;

  RoomStatus status() const;
  Score score() const;

  // For the next game.
  Lineup lineup() const { return settings.rules->lineup(settings.options); }
  PerSide<int> waiting() const;
  Grid suggested_grid() const { return lineup().grid_for(waiting()); }
  Grid grid() const { return settings.grid.value_or(suggested_grid()); }
  /// In the order of the side's line, and as many as it may fill.
  std::vector<Square> starting_squares(Side side) const;
};

/// The last step of the room's match, for the store.
StepRecord step_record(const RoomState& state);

}  // namespace livingboard
