#pragma once

#include <cstdint>
#include <span>

#include "board/side.hpp"
#include "games/enchanted/deck.hpp"
#include "games/options.hpp"

namespace livingboard::enchanted {

enum class Deal : std::uint8_t { random, draft, preset, by_square };

constexpr auto names_of(Deal /*unused*/) {
  return name_list("random", "draft", "preset", "by_square");
}

std::span<const OptionSpec> option_specs();

/// What a game's options mean for its rules. A card that the deck lacks is left out of each list.
struct Variant {
  explicit Variant(const Options& options);

  /// Otherwise the squares decide the powers, which takes the numbers of 8 x 8.
  bool is_placed_in_secret() const { return deal != Deal::by_square && square_powers.empty(); }
  /// From square 1 on, where the squares decide: each has the power of its number, or the
  /// referee's.
  Powers powers_by_square() const;

  Deal deal;
  Deck deck;
  Powers pool;
  /// For a preset deal, by each side's order of pieces. A gap is `none`, and is dealt at random.
  PerSide<Powers> assigned;
  /// From square 1 on. Empty unless the powers belong to the squares.
  Powers square_powers;
  /// Turns each without a capture, until fewer losses win, and until equal losses draw.
  int lead_turns;
  int draw_turns;
  /// Whether those two counts apply.
  bool turn_limit;
  bool draw_at_one_each;
  bool least_moved_first;
  /// The turns of its side that a pawn sits out; 0 if it is out for good.
  int return_after;
  /// A round is a turn by each side. 0 for no limit.
  int max_rounds;
};

}  // namespace livingboard::enchanted
