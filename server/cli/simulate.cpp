#include "cli/simulate.hpp"

#include <algorithm>
#include <iomanip>
#include <ostream>
#include <sstream>

#include "bots/self_play.hpp"
#include "cli/exit_status.hpp"
#include "common/json_writer.hpp"
#include "common/parsing.hpp"
#include "games/all_games.hpp"

namespace livingboard {
namespace {

/// Ends a game whose own options set no limit.
constexpr int round_limit = 1'000;

struct Plan {
  const Rules* rules;
  Setup setup;
  PerSide<BotLevel> levels;
};

struct Results {
  int red = 0;
  int white = 0;
  int draws = 0;

  void add(Winner winner) {
    red += winner == Winner::red ? 1 : 0;
    white += winner == Winner::white ? 1 : 0;
    draws += winner == Winner::draw ? 1 : 0;
  }

  void describe(JsonWriter& json) const {
    json.field("red", red).field("white", white).field("draws", draws);
  }
};

struct Totals {
  /// These and the games that were cut off add up to the games played.
  Results finished;
  int cut_off = 0;
  /// Of the games that were cut off, those that their own rules then decided.
  Results at_round_limit;

  // By game.
  std::vector<int> rounds;
  std::vector<int> turns;
  std::vector<int> simultaneous_rounds;

  std::int64_t players = 0;
  std::int64_t idle_players = 0;

  void add(const PlayedGame& game, const Board& board) {
    const bool is_cut_off = !game.verdict || game.verdict->ending == Ending::round_limit;
    cut_off += is_cut_off ? 1 : 0;
    if (game.verdict) {
      (is_cut_off ? at_round_limit : finished).add(game.verdict->winner);
    }
    rounds.push_back(game.rounds());
    turns.push_back(game.length.turns);
    simultaneous_rounds.push_back(game.length.rounds);
    for (const PieceId piece : board.pieces()) {
      ++players;
      idle_players += game.moves[piece] <= 1 ? 1 : 0;
    }
  }
};

std::optional<OptionValue> parse_option(std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) {
    return std::nullopt;
  }
  const std::string id{text.substr(0, equals)};
  const std::string_view value = text.substr(equals + 1);
  if (value == "on" || value == "true" || value == "off" || value == "false") {
    return OptionValue{id, value == "on" || value == "true"};
  }
  if (const auto number = parse_count(value)) {
    return OptionValue{id, *number};
  }
  // A list is given as JSON, and a text as it is.
  return OptionValue{id, value.starts_with('[') ? std::string{value} : to_json(value)};
}

std::string values_of(const OptionSpec& spec) {
  if (spec.type == OptionType::number) {
    return std::to_string(spec.min) + ".." + std::to_string(spec.max);
  }
  if (spec.type == OptionType::data) {
    return spec.usual_data.starts_with('[') ? "[JSON]" : "TEXT";
  }
  std::string words;
  for (const std::string_view word : spec.words) {
    words.append(words.empty() ? "" : "|").append(word);
  }
  return spec.type == OptionType::flag ? "on|off" : words;
}

std::string list_options(const Rules& rules) {
  std::string list;
  for (const OptionSpec& spec : rules.options) {
    list += " " + std::string{spec.id} + "=" + values_of(spec);
  }
  return list;
}

Result<Options, Objection> choose_options(const Rules& rules, const SimulateOptions& wishes) {
  auto options = wishes.preset.empty() ? Options{rules.options} : rules.preset(wishes.preset);
  if (!options) {
    std::string cause =
        rules.presets.empty() ? "This game has no presets." : "--preset must be one of:";
    for (const Preset& preset : rules.presets) {
      cause += " " + std::string{preset.id};
    }
    return Objection{cause};
  }
  for (const std::string& text : wishes.options) {
    const auto change = parse_option(text);
    options = change ? options->with({*change}) : Error{ErrorCode::bad_option};
    if (!options) {
      return Objection{"--option " + text + " is not one of:" + list_options(rules)};
    }
  }
  return *options;
}

Result<Plan, Objection> make_plan(const SimulateOptions& wishes) {
  const auto rules = find_rules(all_games(), wishes.game);
  if (!rules) {
    return Objection{"There is no game called " + wishes.game + "."};
  }
  const auto grid = wishes.size ? Grid::with_size(*wishes.size) : std::nullopt;
  if (wishes.size && !grid) {
    return Objection{"--size must be 6, 8 or 10."};
  }
  const int most = 2 * grid.value_or(Grid::large()).capacity();
  const PerSide<int> counts{wishes.players - (wishes.players / 2), wishes.players / 2};
  if (counts.white < min_side_count || wishes.players > most) {
    return Objection{"--players must be from 4 to " + std::to_string(most) +
                     (grid ? " with --size " + std::to_string(grid->size()) : "") + "."};
  }
  if (wishes.games < 1) {
    return Objection{"--games must be at least 1."};
  }
  const auto red = from_name<BotLevel>(wishes.red_bot);
  const auto white = from_name<BotLevel>(wishes.white_bot);
  if (!red || !white) {
    return Objection{"A bot is simple, better or strong."};
  }
  const auto options = choose_options(**rules, wishes);
  if (!options) {
    return options.error();
  }
  const auto setup = (*rules)->set_up(*options, grid, counts);
  if (!setup && setup.error().detail == "size") {
    return Objection{"These options do not suit that --size."};
  }
  if (!setup) {
    return Objection{"--option " + setup.error().detail + " does not suit so many players."};
  }
  if (setup->counts != counts && !(*rules)->lineup(*options).squares) {
    return Objection{"These options take no more than 24 --players."};
  }
  return Plan{*rules, *setup, {*red, *white}};
}

Totals play_all(Plan plan, int games, Random random) {
  Totals totals;
  for (int played = 0; played < games; ++played) {
    plan.setup.seed = random.next();
    const Opening opening = plan.rules->start(plan.setup);
    const PlayedGame game = play_out(*opening.game, plan.levels, random, round_limit);
    totals.add(game, opening.game->board());
  }
  return totals;
}

int percentile(std::vector<int> values, std::size_t percent) {
  std::ranges::sort(values);
  return values[values.size() * percent / 100];
}

std::string idle_share(const Totals& totals) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(3)
       << static_cast<double>(totals.idle_players) / static_cast<double>(totals.players);
  return text.str();
}

void write_length(JsonWriter& json, const Totals& totals, std::size_t percent) {
  json.begin_object().field("turns", percentile(totals.turns, percent));
  json.field("rounds", percentile(totals.simultaneous_rounds, percent)).end_object();
}

void print_json(std::ostream& out, const Totals& totals) {
  JsonWriter json;
  totals.finished.describe(json.begin_object().field("games", totals.rounds.size()));
  json.field("cut_off", totals.cut_off).field("median_rounds", percentile(totals.rounds, 50));
  json.key("idle_share").raw(idle_share(totals));
  totals.at_round_limit.describe(json.key("at_round_limit").begin_object());
  json.end_object();
  write_length(json.key("brief"), totals, 10);
  write_length(json.key("lengthy"), totals, 90);
  out << json.end_object().take() << '\n';
}

void print_plain(std::ostream& out, const Totals& totals) {
  out << "games          " << totals.rounds.size() << '\n';
  out << "Red won        " << totals.finished.red << '\n';
  out << "White won      " << totals.finished.white << '\n';
  out << "drawn          " << totals.finished.draws << '\n';
  out << "cut off        " << totals.cut_off << '\n';
  out << "median rounds  " << percentile(totals.rounds, 50) << '\n';
  out << "idle share     " << idle_share(totals) << '\n';
}

}  // namespace

int run_simulate(const SimulateOptions& options, std::ostream& out, std::ostream& err) {
  const auto plan = make_plan(options);
  if (!plan) {
    err << plan.error().cause << '\n';
    return exit_usage;
  }
  const Totals totals = play_all(*plan, options.games, Random{options.seed});
  (options.json ? print_json : print_plain)(out, totals);
  return exit_success;
}

}  // namespace livingboard
