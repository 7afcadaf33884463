#include "games/enchanted/rules.hpp"

#include "common/json_writer.hpp"
#include "games/enchanted/adjudicate.hpp"
#include "games/enchanted/enchanted_game.hpp"
#include "games/enchanted/lengths.hpp"
#include "games/enchanted/set_up.hpp"

namespace livingboard::enchanted {
namespace {

std::vector<Preset> presets() {
  const Options usual{option_specs()};
  const Options as_written = *usual.with({{"turn_limit", false}, {"draw_at_one_each", false}});
  const Options everyone_plays = *usual.with({{"least_moved_first", true},
                                              {"return_after", 2},
                                              {"max_rounds", 28},
                                              {"turn_limit", false}});
  return {
      {.id = "standard", .options = usual, .measured = standard_lengths, .is_reported = false},
      {"as_written", as_written, as_written_lengths},
      {"everyone_plays", everyone_plays, everyone_plays_lengths},
  };
}

Lineup lineup(const Options& options) {
  return Variant{options}.is_placed_in_secret() ? Lineup{.waits_beside = true}
                                                : Lineup{.grid = Grid::standard()};
}

void describe_deal(JsonWriter& json, const Options& options) {
  if (const Variant variant{options}; !variant.is_placed_in_secret()) {
    json.field("powers_by_square", variant.powers_by_square());
  }
}

Status check(const Setup& setup) {
  const Variant variant{setup.options};
  if (variant.is_placed_in_secret() && !has_enough_powers(variant, setup.counts)) {
    return Error{ErrorCode::bad_option, "pool"};
  }
  return Done{};
}

Opening start(const Setup& setup) {
  const auto variant = std::make_shared<const Variant>(setup.options);
  const State state = deal(*variant, setup);
  return {std::make_unique<EnchantedGame>(variant, state), starting_events(state.field.board)};
}

std::unique_ptr<Game> load(JsonValue saved, const Options& options) {
  const auto variant = std::make_shared<const Variant>(options);
  const State state = State::read(saved, variant->deck);
  saved.require(variant->is_placed_in_secret() || state.field.board.grid() == Grid::standard());
  return std::make_unique<EnchantedGame>(variant, state);
}

}  // namespace

const Rules& rules() {
  static const Rules enchanted{.id = "enchanted",
                               .options = option_specs(),
                               .presets = presets(),
                               .waits = {pick_wait, lock_in_wait, place_back_wait},
                               .personal_options = {"red_powers", "white_powers"},
                               .lineup = lineup,
                               .describe = describe_deal,
                               .check = check,
                               .start = start,
                               .load = load,
                               .adjudicate = adjudicate};
  return enchanted;
}

}  // namespace livingboard::enchanted
