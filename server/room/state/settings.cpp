#include "room/state/settings.hpp"

#include <array>

#include "common/json_writer.hpp"
#include "protocol/commands.hpp"

namespace livingboard {
namespace {

constexpr int max_seconds = 600;

constexpr OptionSpec time_spec(Wait wait, int usual, int min) {
  return number_option(name_of(wait), usual, min, max_seconds);
}

constexpr std::array specs{
    time_spec(Wait::hands_settle, 2, 0), time_spec(Wait::hands_contest, 10, 1),
    time_spec(Wait::first_hand, 20, 1),  time_spec(Wait::floor, 30, 1),
    time_spec(Wait::turn, 90, 1),        time_spec(Wait::ready, 30, 1),
    time_spec(Wait::orders, 15, 1),      time_spec(Wait::extra_seat, 10, 0),
    time_spec(Wait::tag, 10, 1),         time_spec(Wait::extra, 15, 1),
    time_spec(Wait::walk, 8, 0),         time_spec(Wait::pick, 30, 1),
    time_spec(Wait::lock_in, 90, 1),     time_spec(Wait::place_back, 15, 1),
};
static_assert(specs.size() == enum_names<Wait>.size());

Status choose_game(Settings& settings, const command::Configure& changes, const Catalogue& games) {
  if (changes.game && *changes.game != settings.rules->id) {
    const auto rules = find_rules(games, *changes.game);
    if (!rules) {
      return rules.error();
    }
    settings.rules = *rules;
    settings.options = Options{settings.rules->options};
  }
  const auto base = changes.preset ? settings.rules->preset(*changes.preset) : settings.options;
  const auto options = base ? base->with(changes.options) : base;
  if (!options) {
    return options.error();
  }
  settings.options = *options;
  return Done{};
}

}  // namespace

std::span<const OptionSpec> time_specs() {
  return specs;
}

const Rules& read_rules(JsonValue id, const Catalogue& games) {
  const auto rules = find_rules(games, id.as<std::string>());
  id.require(static_cast<bool>(rules));
  return **rules;
}

Settings Settings::read(JsonValue saved, const Catalogue& games) {
  Settings settings = usual(read_rules(saved["game"], games));
  settings.options = settings.options.with(saved["options"]);
  settings.pace = saved["pace"].as<Pace>();
  settings.times = settings.times.with(saved["times"]);
  if (const auto size = saved.find("size")) {
    settings.grid = Grid::read(*size);
  }
  settings.bot_level = saved["bot_level"].as<BotLevel>();
  settings.locked = saved["locked"].as<bool>();
  settings.generated_names = saved["generated_names"].as<bool>();
  settings.address = saved.optional<std::string>("address");
  return settings;
}

Result<Settings> Settings::with(const command::Configure& changes, const Catalogue& games) const {
  Settings changed = *this;
  if (const Status status = choose_game(changed, changes, games); !status) {
    return status.error();
  }
  const auto new_times = times.with(changes.times);
  if (!new_times) {
    return new_times.error();
  }
  const auto level = changes.bot_level ? from_name<BotLevel>(*changes.bot_level) : bot_level;
  if (!level) {
    return Error{ErrorCode::bad_option, "bot_level"};
  }
  changed.times = *new_times;
  changed.bot_level = *level;
  changed.pace = changes.pace.value_or(pace);
  changed.grid = changes.grid.value_or(grid);
  changed.locked = changes.locked.value_or(locked);
  changed.generated_names = changes.generated_names.value_or(generated_names);
  changed.address = changes.address.value_or(address);
  return changed;
}

Allowance Settings::allowance(Wait wait) const {
  const Duration usual_time = std::chrono::seconds{times.number(name_of(wait))};
  switch (pace) {
    case Pace::relaxed:
      return usual_time * 3 / 2;
    case Pace::normal:
      break;
    case Pace::fast:
      return usual_time * 3 / 5;
    case Pace::manual:
      // A lone hand still gets the floor by itself: that is no time limit.
      return wait == Wait::hands_settle ? Allowance{usual_time} : std::nullopt;
    case Pace::instant:
      return wait == Wait::hands_settle || wait == Wait::walk ? Duration{0} : usual_time;
  }
  return usual_time;
}

void write_json(JsonWriter& json, const Settings& settings) {
  json.begin_object().field("game", settings.rules->id);
  json.field("preset", settings.rules->preset_of(settings.options));
  json.field("options", settings.options);
  json.field("pace", settings.pace).field("times", settings.times);
  json.field("size", settings.grid ? std::optional{settings.grid->size()} : std::nullopt);
  json.field("bot_level", settings.bot_level).field("locked", settings.locked);
  json.field("generated_names", settings.generated_names).field("address", settings.address);
  json.end_object();
}

}  // namespace livingboard
