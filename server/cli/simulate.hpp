#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

namespace livingboard {

struct SimulateOptions {
  std::string game = "tag";
  /// Of both sides. Red has the odd one.
  int players = 24;
  /// Empty for a board that suits the players.
  std::optional<int> size;
  int games = 100;
  std::uint64_t seed = 1;
  std::string preset;
  /// Each is KEY=VALUE, on top of the preset.
  std::vector<std::string> options;
  std::string red_bot = "simple";
  std::string white_bot = "simple";
  bool json = false;
};

/// Lets bots play, and prints how their games ended. Returns the exit status.
int run_simulate(const SimulateOptions& options, std::ostream& out, std::ostream& err);

}  // namespace livingboard
