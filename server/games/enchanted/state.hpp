#pragma once

#include <cstdint>
#include <optional>

#include "common/random.hpp"
#include "games/enchanted/field.hpp"
#include "games/returns.hpp"
#include "games/verdict.hpp"

namespace livingboard::enchanted {

enum class Stage : std::uint8_t { draft, placing, move, place_back };

constexpr auto names_of(Stage /*unused*/) {
  return name_list("draft", "placing", "move", "place_back");
}

/// All that a game of Enchanted Checkers stores.
struct State {
  /// In a draft its turn is that of the side to pick. Nobody stands until the placing is over.
  Field field;
  Stage stage = Stage::move;
  /// The pawns whose power was dealt at random, and is not public yet.
  PieceList secret;
  /// Who has just won a coin flip.
  std::optional<Side> coin;
  /// Who is asked where to place back.
  PieceId chooser{};
  /// Of both sides together, since the last capture.
  int quiet_turns = 0;
  /// Those that are over, of both sides together.
  int turns = 0;
  /// The turns in which each pawn was the one to act.
  PerPiece<int> moves;
  /// Kept only where pawns return. It counts in `turns`.
  Returns returns;
  Random luck{0};
  std::optional<Verdict> verdict;

  bool is_setting_up() const { return stage == Stage::draft || stage == Stage::placing; }

  /// `deck` must outlive the state.
  static State read(JsonValue saved, const Deck& deck);
};

void write_json(JsonWriter& json, const State& state);

}  // namespace livingboard::enchanted
