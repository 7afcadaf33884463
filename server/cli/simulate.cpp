#include "cli/simulate.hpp"

#include <algorithm>
#include <ostream>

#include "bots/self_play.hpp"
#include "cli/exit_status.hpp"
#include "cli/games.hpp"
#include "common/json_writer.hpp"
#include "common/parsing.hpp"

namespace livingboard {
namespace {

/// Ends a game whose own options set no limit.
constexpr int round_limit = 1'000;

struct Plan {
  const Rules* rules;
  Setup setup;
  PerSide<BotLevel> levels;
};

/// A cut-off game counts under nothing else, so that the four counts add up to the games played.
struct Totals {
  PerSide<int> wins;
  int draws = 0;
  int cut_off = 0;
  std::vector<int> rounds;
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
    const auto [verdict, rounds] = play_out(*opening.game, plan.levels, random, round_limit);
    totals.rounds.push_back(rounds);
    if (!verdict || verdict->ending == Ending::round_limit) {
      ++totals.cut_off;
    } else if (verdict->winner == Winner::draw) {
      ++totals.draws;
    } else {
      ++totals.wins[verdict->winner == Winner::red ? Side::red : Side::white];
    }
  }
  return totals;
}

}  // namespace

int run_simulate(const SimulateOptions& options, std::ostream& out, std::ostream& err) {
  const auto plan = make_plan(options);
  if (!plan) {
    err << plan.error().cause << '\n';
    return exit_usage;
  }
  Totals totals = play_all(*plan, options.games, Random{options.seed});
  std::ranges::sort(totals.rounds);
  const int median_rounds = totals.rounds[totals.rounds.size() / 2];

  if (options.json) {
    JsonWriter json;
    json.begin_object().field("games", options.games);
    json.field("red", totals.wins.red).field("white", totals.wins.white);
    json.field("draws", totals.draws).field("cut_off", totals.cut_off);
    out << json.field("median_rounds", median_rounds).end_object().take() << '\n';
  } else {
    out << "games          " << options.games << "\nRed won        " << totals.wins.red
        << "\nWhite won      " << totals.wins.white << "\ndrawn          " << totals.draws
        << "\ncut off        " << totals.cut_off << "\nmedian rounds  " << median_rounds << '\n';
  }
  return exit_success;
}

}  // namespace livingboard
