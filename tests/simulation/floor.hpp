#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "tests/support/test_client.hpp"

namespace livingboard::test {

/// Where people and cones really are. Each goes where its own screen sends it, and nowhere else:
/// nobody here reads their square off the position.
class Floor {
 public:
  /// Counts all messages in the order in which they left the server.
  using Stamp = std::uint64_t;

  /// Those to whom `screen` speaks follow it, unless they have seen a later message. If it then
  /// asks a question, they must be on their squares. Gives the ids of the walks that it showed.
  std::vector<json> follow(const json& screen, Stamp stamp);
  /// A crash that loses unsaved seats lets their ids be used again.
  void forget_all_but(const json& seats);
  /// Hears what a spectator does, without delay.
  void witness(const json& screen, Stamp stamp);

  int checks() const { return checks_; }

 private:
  struct Body {
    /// 0 is beside the board. Empty after a game with no time to walk, which sends nobody anywhere.
    std::optional<int> square = 0;
    Stamp heard = 0;
  };

  /// By seat.
  std::map<int, Body> bodies_;
  bool had_time_to_walk_ = true;
  int checks_ = 0;
};

}  // namespace livingboard::test
