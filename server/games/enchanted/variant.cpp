#include "games/enchanted/variant.hpp"

#include <array>

#include "board/piece.hpp"
#include "common/json_writer.hpp"
#include "common/text.hpp"

namespace livingboard::enchanted {
namespace {

constexpr int max_name_length = 20;
constexpr int max_sentence_length = 140;

/// Only the pages use it, to name the armies.
enum class Theme : std::uint8_t {
  red_white,
  trolls_fairies,
  dwarves_goblins,
  dragons_knights,
  own
};

constexpr auto names_of(Theme /*unused*/) {
  return name_list("red_white", "trolls_fairies", "dwarves_goblins", "dragons_knights", "own");
}

std::string read_line(JsonValue typed, int max_length) {
  const auto line = clean_name(typed.as<std::string>(), max_length);
  typed.require(line || line.error().code == ErrorCode::name_empty);
  return line ? *line : "";
}

Powers read_powers(JsonValue list) {
  Powers powers;
  for (const JsonValue& item : list.items()) {
    powers.push_back(item.is_null() ? Power::none : item.as<Power>());
  }
  return powers;
}

bool has_repeats(std::span<const Power> powers) {
  return std::ranges::any_of(powers, [&](Power power) {
    return power != Power::none && std::ranges::count(powers, power) > 1;
  });
}

std::string powers_json(const Powers& powers) {
  JsonWriter json;
  json.begin_array();
  for (const Power power : powers) {
    json.value(or_null(power));
  }
  return json.end_array().take();
}

std::string tidy_pool(JsonValue wish) {
  auto pool = wish.as<Powers>();
  std::ranges::sort(pool);
  wish.require(std::ranges::adjacent_find(pool) == pool.end() && !contains(pool, Power::none));
  return to_json(pool);
}

std::string tidy_assigned(JsonValue wish) {
  const Powers powers = read_powers(wish);
  wish.require(std::ssize(powers) <= Grid::large().capacity() && !has_repeats(powers));
  return powers_json(powers);
}

std::string tidy_square_order(JsonValue wish) {
  const Powers powers = read_powers(wish);
  wish.require(std::ssize(powers) <= Grid::standard().square_count());
  return powers_json(powers);
}

std::string tidy_own_powers(JsonValue wish) {
  Powers ids;
  JsonWriter json;
  json.begin_array();
  for (const JsonValue& card : wish.items()) {
    const auto id = card["id"].as<Power>();
    const std::string name = read_line(card["name"], max_name_length);
    const auto parts = card["parts"].as<Parts>();
    card.require(is_own(id) && !contains(ids, id) && !name.empty());
    card.require(std::ranges::all_of(parts, is_basic) &&
                 !has_repeats({parts.data(), parts.size()}));
    ids.push_back(id);
    json.begin_object().field("id", id).field("name", name);
    json.field("sentence", read_line(card["sentence"], max_sentence_length));
    json.field("parts", parts).end_object();
  }
  return json.end_array().take();
}

std::string tidy_army_name(JsonValue wish) {
  return to_json(read_line(wish, max_name_length));
}

constexpr std::array specs{
    word_option<Deal>("deal"),
    data_option("pool", "[]", tidy_pool),
    data_option("red_powers", "[]", tidy_assigned),
    data_option("white_powers", "[]", tidy_assigned),
    flag_option("powers_on_squares", false),
    data_option("square_order", "[]", tidy_square_order),
    data_option("own_powers", "[]", tidy_own_powers),
    word_option<Theme>("theme"),
    data_option("red_name", R"("")", tidy_army_name),
    data_option("white_name", R"("")", tidy_army_name),
    number_option("lead_turns", 7, 1, 100),
    number_option("draw_turns", 10, 1, 100),
    flag_option("turn_limit", true),
    flag_option("draw_at_one_each", true),
    flag_option("least_moved_first", false),
    number_option("return_after", 0, 0, 20),
    number_option("max_rounds", 0, 0, 1000),
};

Deck read_deck(JsonValue own_powers) {
  Deck deck;
  for (const JsonValue& card : own_powers.items()) {
    deck.add(card["id"].as<Power>(), card["parts"].as<Parts>());
  }
  return deck;
}

}  // namespace

std::span<const OptionSpec> option_specs() {
  return specs;
}

Variant::Variant(const Options& options)
    : deal(options.word<Deal>("deal")),
      deck(options.data("own_powers", read_deck)),
      lead_turns(options.number("lead_turns")),
      draw_turns(options.number("draw_turns")),
      turn_limit(options.flag("turn_limit")),
      draw_at_one_each(options.flag("draw_at_one_each")),
      least_moved_first(options.flag("least_moved_first")),
      return_after(options.number("return_after")),
      max_rounds(options.number("max_rounds")) {
  const auto cards_in = [&](std::string_view id) {
    Powers powers = options.data(id, read_powers);
    std::ranges::replace_if(powers, [&](Power power) { return !deck.has(power); }, Power::none);
    return powers;
  };

  pool = cards_in("pool");
  if (pool.empty()) {
    pool = deck.cards();
  }
  std::erase(pool, Power::none);

  if (deal == Deal::preset) {
    assigned = {cards_in("red_powers"), cards_in("white_powers")};
  }
  if (options.flag("powers_on_squares")) {
    square_powers = cards_in("square_order");
    square_powers = powers_by_square();
  }
}

Powers Variant::powers_by_square() const {
  Powers powers = square_powers;
  powers.resize(Grid::standard().square_count());
  for (std::size_t index = 0; index < powers.size(); ++index) {
    powers[index] = or_null(powers[index]).value_or(static_cast<Power>(index + 1));
  }
  return powers;
}

}  // namespace livingboard::enchanted
