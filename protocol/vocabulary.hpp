#pragma once

// The ids and words that commands and views share. docs/protocol.md gives their meaning.

#include <cstdint>

#include "common/enum.hpp"

namespace livingboard {

inline constexpr int protocol_version = 1;

enum class SeatId : std::uint32_t {};
enum class PromptId : std::uint64_t {};
enum class CommandId : std::uint64_t {};
enum class WalkId : std::uint64_t {};
enum class PauseId : std::uint32_t {};

enum class Role : std::uint8_t { player, spectator, referee };

constexpr auto names_of(Role /*unused*/) {
  return name_list("player", "spectator", "referee");
}

/// What a client has said that it does, beyond what every client must.
struct Features {
  /// It reports the walks that it has shown.
  bool walks = false;
  /// It asks for the rest of a long list of choices, a tap at a time.
  bool taps = false;
  /// It shows riddles to those who are off the board.
  bool guesses = false;
};

/// Who answers for a seat.
enum class Holder : std::uint8_t { phone, dashboard, bot };

constexpr auto names_of(Holder /*unused*/) {
  return name_list("phone", "dashboard", "bot");
}

enum class Pace : std::uint8_t { relaxed, normal, fast, manual, instant, untimed };

constexpr auto names_of(Pace /*unused*/) {
  return name_list("relaxed", "normal", "fast", "manual", "instant", "untimed");
}

enum class PlayedOn : std::uint8_t { floor, table, screens };

constexpr auto names_of(PlayedOn /*unused*/) {
  return name_list("floor", "table", "screens");
}

/// How those on the dashboard give their orders: by telling the referee, as if she were their
/// phone, or by pointing while she records it.
enum class OrdersBy : std::uint8_t { phones, pointing };

constexpr auto names_of(OrdersBy /*unused*/) {
  return name_list("phones", "pointing");
}

/// Decides how long an unused room is kept. The database holds these numbers.
enum class Keeping : std::uint8_t { unjoined, joined, for_long };

constexpr auto names_of(Keeping /*unused*/) {
  return name_list("unjoined", "joined", "long");
}

/// What a captain may ask of the other side.
enum class Proposed : std::uint8_t { draw, take_back };

constexpr auto names_of(Proposed /*unused*/) {
  return name_list("draw", "take_back");
}

enum class PhaseKind : std::uint8_t {
  walk,
  ready,
  hands,
  floor,
  choose,
  orders,
  countdown,
  point,
  placing
};

constexpr auto names_of(PhaseKind /*unused*/) {
  return name_list("walk", "ready", "hands", "floor", "choose", "orders", "countdown", "point",
                   "placing");
}

enum class RoomStatus : std::uint8_t { lobby, playing, over };

constexpr auto names_of(RoomStatus /*unused*/) {
  return name_list("lobby", "playing", "over");
}

enum class PauseReason : std::uint8_t { referee, floor_check, idle, restart };

constexpr auto names_of(PauseReason /*unused*/) {
  return name_list("referee", "floor_check", "idle", "restart");
}

}  // namespace livingboard
