#pragma once

// As much of the protocol's state as a simulated device needs. It knows no game's rules.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/json_reader.hpp"
#include "protocol/vocabulary.hpp"

namespace livingboard::swarm {

/// One step of the history, with the board as it left it.
struct Frame {
  int index = 0;
  std::string cause;
  /// Equal for two positions that look the same on the floor.
  std::string board;

  bool operator==(const Frame&) const = default;
};

struct RosterEntry {
  SeatId seat{};
  std::string name;
  std::optional<int> piece;
};

struct Phase {
  PhaseKind kind{};
  PromptId prompt{};
  std::vector<int> asked;
  std::vector<int> hands;
};

struct OwnSeat {
  SeatId seat{};
  /// Without `pass` if there is anything else, so that games get on.
  std::vector<int> choices;
  bool is_asked = false;
  bool has_pending = false;
  bool can_count = false;
  bool is_ready = false;
};

struct View {
  RoomStatus status = RoomStatus::lobby;
  Pace pace = Pace::normal;
  bool is_paused = false;
  std::vector<RosterEntry> roster;
  /// Empty in the lobby.
  std::optional<Frame> frame;
  /// By piece; 0 for one that is out.
  std::vector<int> squares;
  std::optional<Phase> phase;
  /// A simulated phone holds one seat at most. A captain's is also told of those that it leads.
  std::vector<OwnSeat> own;

  /// Null unless `seat` is among `own`.
  const OwnSeat* find_own(SeatId seat) const;
  std::optional<int> piece_of(SeatId seat) const;

  /// Takes the sections that a `state` message, a public view or a replay's frame holds.
  void merge(JsonValue sections);
};

}  // namespace livingboard::swarm
