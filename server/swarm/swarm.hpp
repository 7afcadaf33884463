#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "board/grid.hpp"
#include "common/json_writer.hpp"
#include "common/time.hpp"
#include "net/address/origin.hpp"

namespace livingboard::swarm {

struct Options {
  Origin server;
  std::string game = "tag";
  int rooms = 1;
  int players = 24;
  /// One phone plays each side, on the board that `players` pieces fill.
  bool captains = false;
  std::uint64_t seed = 1;
  std::string host_key;
  /// How long a room may get nowhere, as while the server is down, before it is given up.
  Duration patience = std::chrono::seconds{60};
};

struct Report {
  std::vector<std::string> codes;
  int games_finished = 0;
  int rounds = 0;
  /// Rooms, seats and steps that were shown, and that the server later lacked or had differently.
  int lost = 0;
  /// A sentence for each room that was given up.
  std::vector<std::string> errors;
};

/// The board that so many pieces fill, if there is one.
std::optional<Grid> grid_filled_by(int pieces);

/// Plays one game in each of `options.rooms` new rooms, and returns when all have ended.
Report run(const Options& options);

void write_json(JsonWriter& json, const Report& report);

}  // namespace livingboard::swarm
