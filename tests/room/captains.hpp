#pragma once

#include <string>

#include <gtest/gtest.h>

#include "tests/room/table.hpp"

namespace livingboard::test {

enum class Against : std::uint8_t { computer, other_phone, same_phone };

/// A room without a referee, and the phones of its captains.
class CaptainsTable : public Table {
 public:
  /// Whole games are played while the clock stands still.
  explicit CaptainsTable(std::uint64_t seed = 1) : Table(seed, {.message_burst = 10'000}) {}

  /// The game begins by itself. Red's captain joins first.
  void begin(Against against, const json& settings);

  json captain(const std::string& side) const;
  TestClient& phone(const std::string& side) const;
  /// That captain's own entry in `you`.
  json own(const std::string& side) const { return phone(side).own(captain(side)["id"]); }
  /// The entries in `you` of the pieces that it leads.
  json led(const std::string& side) const;

  /// For the captain's own seat.
  std::string says(const std::string& side, const std::string& type, json fields = json::object());
  /// Gives the first answer that any of the side's pieces has.
  std::string answers(const std::string& side);
  /// Answers whatever is asked of the captains, until the game ends.
  void play_out();

  static json tag_round() { return {{"game", "tag"}, {"options", {{"stage_one", false}}}}; }
};

class Captains : public testing::Test, public CaptainsTable {};

}  // namespace livingboard::test
