#pragma once

#include <optional>
#include <span>
#include <string>

#include "bots/bot.hpp"
#include "common/timer.hpp"
#include "games/rules.hpp"
#include "protocol/vocabulary.hpp"

namespace livingboard {

namespace command {
struct Configure;
}

/// One for each `Wait`, in seconds at the normal pace.
std::span<const OptionSpec> time_specs();

/// What the referee has chosen for a room.
struct Settings {
  const Rules* rules;
  Options options;
  Pace pace = Pace::normal;
  Options times{time_specs()};
  /// Empty follows the head count.
  std::optional<Grid> grid;
  BotLevel bot_level = BotLevel::better;
  bool locked = false;
  bool generated_names = false;
  std::optional<std::string> address;

  static Settings usual(const Rules& rules) { return {&rules, Options{rules.options}}; }
  static Settings read(JsonValue saved, const Catalogue& games);

  Result<Settings> with(const command::Configure& changes, const Catalogue& games) const;

  /// How long play waits, at this pace.
  Allowance allowance(Wait wait) const;
};

/// Reads the id of a game, and ends the reading if there is no such game.
const Rules& read_rules(JsonValue id, const Catalogue& games);

/// The protocol's Settings, which is also the form that `Settings::read` takes.
void write_json(JsonWriter& json, const Settings& settings);

}  // namespace livingboard
