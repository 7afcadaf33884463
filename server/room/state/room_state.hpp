#pragma once

#include <optional>
#include <vector>

#include "match/match.hpp"
#include "ports/store.hpp"
#include "protocol/room_code.hpp"
#include "room/context.hpp"
#include "room/state/devices.hpp"
#include "room/state/game_clock.hpp"
#include "room/state/pauses.hpp"
#include "room/state/roster.hpp"
#include "room/state/settings.hpp"

namespace livingboard {

struct Score {
  int red = 0;
  int white = 0;
  int draws = 0;
};

void write_json(JsonWriter& json, const Score& score);

/// What a captain has asked of the other side.
struct Proposal {
  Proposed what{};
  Side side{};
  bool is_declined = false;
};

/// What a captain may do beside moving.
struct Rights {
  bool resign = false;
  std::vector<Proposed> propose;

  bool operator==(const Rights&) const = default;
};

/// What a room is, apart from its running times.
struct RoomState {
  RoomCode code;
  Digest key;
  /// Each lets a helper record that side.
  PerSide<Digest> helper_keys;
  Settings settings;
  Roster roster;
  bool ever_joined = false;
  /// The board that was last played on, until the referee chooses a size.
  std::optional<Grid> laid_out;

  /// How many were started. The last is `match`, unless the room is back in its lobby.
  int games = 0;
  std::optional<Match> match;
  /// Of `match`, if it has a limit of minutes.
  std::optional<GameClock> clock;
  Pauses pauses;
  /// The time to walk, ahead of the match's prompt, has not ended.
  bool is_walking = false;
  /// The count of a recorded round has begun. Arms give the orders away, so it is never taken back.
  bool is_pointing = false;

  /// Of the games before `match`, whose result may yet be undone.
  Score earlier_score;
  /// False once the score was reset after that result.
  bool match_counts = true;

  // Not stored.
  bool saving = true;
  Devices devices;
  /// Bots that have left the room, while their cones have yet to leave the floor.
  std::vector<Seat> stray_cones;
  /// Who has tapped ready in this pause, lobby or ending.
  std::vector<SeatId> ready;
  /// `Proposals` keeps these two.
  std::optional<Proposal> proposal;
  PerSide<Rights> rights;

  /// Fails with `unreadable_room`.
  static Result<RoomState> load(RoomCode code, const StoredRoom& stored,
                                const RoomContext& context);
  RoomRecord record() const;
  StepRecord record(const Frame& frame) const;

  RoomStatus status() const;
  Score score() const;
  Keeping keeping() const;
  /// Whether the room as a whole, and not a phase of its game, takes note of who taps ready.
  bool takes_ready() const;
  /// Whether one phone holds both captains.
  bool captains_share_phone() const;
  /// Whether the room keeps track of where the seat's person or cone must go.
  bool has_walks(const Seat& seat) const;
  /// Whoever has that piece now, as the history will know them.
  Player player_of(PieceId piece) const;
  std::vector<Player> players() const;

  // For the next game.
  Lineup lineup() const { return settings.rules->lineup(settings.options); }
  /// Each side's line, and the stand-ins that will fill it up for a captain.
  PerSide<int> waiting() const;
  Grid suggested_grid() const { return lineup().grid_for(waiting()); }
  Grid grid() const;
  /// In the order of the side's line, and as many as it may fill.
  std::vector<Square> starting_squares(Side side) const;
  /// For each seat in the roster's order; `none` for one that waits.
  std::vector<Square> starts() const;
};

}  // namespace livingboard
