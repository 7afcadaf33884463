// Usage: strength_benchmark GAME COUNT FIRST_SEED
// Plays the strong bot against the better one, 12 against 12 on alternating sides, and prints the
// results and the CPU time of its moves as one JSON object.

#include <algorithm>
#include <ctime>
#include <iostream>
#include <span>
#include <tuple>

#include "bots/self_play.hpp"
#include "common/json_writer.hpp"
#include "common/parsing.hpp"
#include "games/classic/rules.hpp"
#include "games/enchanted/rules.hpp"
#include "games/tag/rules.hpp"

namespace livingboard {
namespace {

struct Totals {
  int won = 0;
  int drawn = 0;
  int lost = 0;
  int moves = 0;
  std::int64_t sum_us = 0;
  std::int64_t slowest_us = 0;
};

std::int64_t cpu_us() {
  return std::int64_t{std::clock()} * 1'000'000 / CLOCKS_PER_SEC;
}

/// A move is all that the strong side answers to one prompt: in a round, its whole side's orders.
std::vector<Answer> timed_answers(const Game& game, Side strong, Random& random, Totals& totals) {
  if (game.prompt().manner == Manner::by_sides) {
    return bot_answers(game, {}, random);
  }
  const std::int64_t began = cpu_us();
  std::vector<Answer> answers = side_answers(game, strong, BotLevel::strong, random);
  if (!answers.empty()) {
    const std::int64_t move_us = cpu_us() - began;
    ++totals.moves;
    totals.sum_us += move_us;
    totals.slowest_us = std::max(totals.slowest_us, move_us);
  }
  for (const Answer& answer : side_answers(game, opponent(strong), BotLevel::better, random)) {
    answers.push_back(answer);
  }
  return answers;
}

void play(const Rules& rules, std::uint64_t seed, Totals& totals) {
  const Side strong = both_sides[seed % 2];
  Random random{seed};
  const auto game =
      rules.start({Grid::standard(), {12, 12}, Options{rules.options}, random.next()}).game;
  while (!game->verdict()) {
    std::ignore = *game->play(timed_answers(*game, strong, random, totals));
  }
  const Winner winner = game->verdict().value().winner;
  if (winner == Winner::draw) {
    ++totals.drawn;
  } else {
    ++(winner == win_for(strong) ? totals.won : totals.lost);
  }
}

int run(std::span<char*> words) {
  const Catalogue games{&tag::rules(), &enchanted::rules(), &classic::rules()};
  const auto word = [&](std::size_t index) { return index < words.size() ? words[index] : ""; };
  const auto rules = find_rules(games, word(1));
  const auto count = parse_count(word(2));
  const auto first_seed = parse_count(word(3));
  if (!rules || !count || !first_seed) {
    std::cerr << "Usage: strength_benchmark GAME COUNT FIRST_SEED\n";
    return 2;
  }
  Totals totals;
  for (int played = 0; played < *count; ++played) {
    play(**rules, *first_seed + played, totals);
  }
  JsonWriter json;
  json.begin_object().field("won", totals.won).field("drawn", totals.drawn);
  json.field("lost", totals.lost).field("mean_us", totals.sum_us / std::max(totals.moves, 1));
  std::cout << json.field("slowest_us", totals.slowest_us).end_object().take() << '\n';
  return 0;
}

}  // namespace
}  // namespace livingboard

int main(int count, char** words) {
  return livingboard::run({words, static_cast<std::size_t>(count)});
}
