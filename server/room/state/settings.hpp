#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bots/bot.hpp"
#include "common/timer.hpp"
#include "games/rules.hpp"
#include "room/state/roster.hpp"

namespace livingboard {

namespace command {
struct Configure;
}

struct RoomContext;

// What a room waits for in any game.
inline constexpr Wait hands_settle_wait{"hands_settle", 2, 0};
inline constexpr Wait hands_contest_wait{"hands_contest", 10};
inline constexpr Wait first_hand_wait{"first_hand", 20};
inline constexpr Wait floor_wait{"floor", 30};
inline constexpr Wait ready_wait{"ready", 30};
inline constexpr Wait extra_seat_wait{"extra_seat", 10, 0};
inline constexpr Wait count_wait{"count", 5, 0};
inline constexpr Wait think_wait{"think", 5};
inline constexpr Wait walk_wait{"walk", 8, 0};
inline constexpr Wait patience_wait{"patience", 120};

/// An option for each of those, and for each of the games' own.
std::vector<OptionSpec> time_specs(const Catalogue& games);

/// What the referee has chosen for a room.
struct Settings {
  const Rules* rules;
  Options options;
  Options times;
  Pace pace = Pace::normal;
  /// Empty leaves it to the room.
  std::optional<Grid> grid;
  BotLevel bot_level = BotLevel::better;
  bool locked = false;
  bool generated_names = false;
  std::optional<std::string> address;
  PlayedOn played_on = PlayedOn::floor;
  /// So many may join as captains. With any, the room needs no referee.
  int captains = 0;
  OrdersBy orders_by = OrdersBy::phones;
  std::string name;
  bool keep = false;
  /// Until a game's last round is called; 0 for no limit.
  int minutes = 0;
  bool rotate = true;
  bool guessing = true;
  /// Beside the squares' numbers, for those who cannot read them.
  bool pictures = false;

  static Settings usual(const Rules& rules, const RoomContext& context);
  static Settings read(JsonValue saved, const RoomContext& context);

  Result<Settings> with(const command::Configure& changes, const Catalogue& games) const;
  /// The lines have changed. Each entry of the game's personal options goes with its person, and
  /// one for an empty place or a bot's waits for whoever comes there.
  void reorder(const PerSide<Line>& before, const PerSide<Line>& after);

  /// The most that a side may have.
  int capacity() const { return grid.value_or(Grid::large()).capacity(); }
  /// How many pieces a captain gets, with no side of people to match.
  int full_side() const;

  /// Whether the referee records what this person does on the floor.
  bool records(const Seat& seat) const {
    return orders_by == OrdersBy::pointing && seat.holder == Holder::dashboard;
  }

  /// How long play waits, at this pace.
  Allowance allowance(const Wait& wait) const;
  bool has_time_to_walk() const;
};

/// Reads the id of a game, and ends the reading if there is no such game.
const Rules& read_rules(JsonValue id, const Catalogue& games);

/// The protocol's Settings, which is also the form that `Settings::read` takes.
void write_json(JsonWriter& json, const Settings& settings);

}  // namespace livingboard
