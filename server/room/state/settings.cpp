#include "room/state/settings.hpp"

#include <algorithm>
#include <array>

#include "common/json_writer.hpp"
#include "common/text.hpp"
#include "protocol/commands.hpp"
#include "room/context.hpp"

namespace livingboard {
namespace {

constexpr int max_seconds = 600;
constexpr int max_room_name_length = 40;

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

/// The wait for the count keeps its share of the time for orders, until it is set by itself.
Result<Options> change_times(const Options& times, OptionValues changes) {
  const auto share_of = [](const Options& of) {
    return of.number(orders_wait.id) * count_wait.usual / orders_wait.usual;
  };
  auto changed = times.with(changes);
  if (!changed || times.number(count_wait.id) != share_of(times)) {
    return changed;
  }
  changes.insert(changes.begin(), {std::string{count_wait.id}, share_of(*changed)});
  return times.with(changes);
}

Result<std::string> clean_room_name(std::string_view typed) {
  auto name = clean_name(typed, max_room_name_length);
  return !name && name.error().code == ErrorCode::name_empty ? std::string{} : name;
}

/// The entries of a list, each as JSON.
using Entries = std::vector<std::string>;
constexpr const char* no_entry = "null";

Entries read_entries(JsonValue list) {
  Entries entries;
  for (const JsonValue& entry : list.items()) {
    entries.push_back(entry.dump());
  }
  return entries;
}

Entries reordered(const PerSide<Entries>& lists, const PerSide<Line>& before,
                  const PerSide<Line>& after, Side side) {
  const auto entry_of = [&](Side from, SeatId seat) -> std::optional<std::string> {
    const std::size_t rank = std::ranges::find(before[from], seat) - before[from].begin();
    return rank == before[from].size() ? std::nullopt : std::optional{lists[from][rank]};
  };
  const auto is_still_there = [&](SeatId seat) {
    return contains(after.red, seat) || contains(after.white, seat);
  };
  Entries list = lists[side];
  std::vector<std::pair<std::size_t, std::string>> crossing;
  for (std::size_t rank = 0; rank < std::max(before[side].size(), after[side].size()); ++rank) {
    const SeatId seat = rank < after[side].size() ? after[side][rank] : SeatId{};
    if (const auto own = entry_of(side, seat)) {
      list[rank] = *own;
    } else if (const auto brought = entry_of(opponent(side), seat)) {
      list[rank] = no_entry;
      crossing.emplace_back(rank, *brought);
    } else if (seat == SeatId{} ||
               (rank < before[side].size() && is_still_there(before[side][rank]))) {
      list[rank] = no_entry;
    }
  }
  // Someone who changes sides gives up what a new teammate has already.
  for (const auto& [rank, entry] : crossing) {
    list[rank] = contains(list, entry) ? no_entry : entry;
  }
  return list;
}

}  // namespace

std::vector<OptionSpec> time_specs(const Catalogue& games) {
  std::vector<Wait> waits{hands_settle_wait, hands_contest_wait, first_hand_wait, floor_wait,
                          turn_wait,         ready_wait,         orders_wait,     extra_seat_wait,
                          count_wait,        think_wait,         walk_wait,       patience_wait};
  for (const Rules* const rules : games) {
    waits.insert(waits.end(), rules->waits.begin(), rules->waits.end());
  }
  std::vector<OptionSpec> specs;
  specs.reserve(waits.size());
  for (const Wait& wait : waits) {
    specs.push_back(number_option(wait.id, wait.usual, wait.least, max_seconds));
  }
  return specs;
}

const Rules& read_rules(JsonValue id, const Catalogue& games) {
  const auto rules = find_rules(games, id.as<std::string>());
  id.require(static_cast<bool>(rules));
  return **rules;
}

Settings Settings::usual(const Rules& rules, const RoomContext& context) {
  return {&rules, Options{rules.options}, Options{context.times}};
}

Settings Settings::read(JsonValue saved, const RoomContext& context) {
  Settings settings = usual(read_rules(saved["game"], context.games), context);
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
  settings.played_on = saved.optional<PlayedOn>("played_on").value_or(settings.played_on);
  settings.captains = saved.optional<int>("captains").value_or(0);
  settings.orders_by = saved.optional<OrdersBy>("orders_by").value_or(settings.orders_by);
  settings.name = saved.optional<std::string>("name").value_or("");
  settings.keep = saved.optional<bool>("keep").value_or(false);
  settings.minutes = saved.optional<int>("minutes").value_or(0);
  // A room that was made without these goes on without them.
  settings.rotate = saved.optional<bool>("rotate").value_or(false);
  settings.guessing = saved.optional<bool>("guessing").value_or(false);
  settings.pictures = saved.optional<bool>("pictures").value_or(false);
  return settings;
}

Result<Settings> Settings::with(const command::Configure& changes, const Catalogue& games) const {
  Settings changed = *this;
  if (const Status status = choose_game(changed, changes, games); !status) {
    return status.error();
  }
  const auto new_times = change_times(times, changes.times);
  if (!new_times) {
    return new_times.error();
  }
  const auto level = changes.bot_level ? from_name<BotLevel>(*changes.bot_level) : bot_level;
  if (!level) {
    return Error{ErrorCode::bad_option, "bot_level"};
  }
  const auto new_name = changes.name ? clean_room_name(*changes.name) : name;
  if (!new_name) {
    return new_name.error();
  }
  changed.name = *new_name;
  changed.times = *new_times;
  changed.bot_level = *level;
  changed.captains = changes.captains.value_or(captains);
  const bool goes_home = captains == 0 && changed.captains > 0;
  changed.pace = changes.pace.value_or(goes_home ? Pace::untimed : pace);
  changed.played_on = changes.played_on.value_or(goes_home ? PlayedOn::screens : played_on);
  changed.grid = changes.grid.value_or(grid);
  changed.locked = changes.locked.value_or(locked);
  changed.generated_names = changes.generated_names.value_or(generated_names);
  changed.address = changes.address.value_or(address);
  changed.orders_by = changes.orders_by.value_or(orders_by);
  changed.keep = changes.keep.value_or(keep);
  changed.minutes = changes.minutes.value_or(minutes);
  changed.rotate = changes.rotate.value_or(rotate);
  changed.guessing = changes.guessing.value_or(guessing);
  changed.pictures = changes.pictures.value_or(pictures);
  // Nobody would be there to be told why such a room does not start.
  if (changed.captains > 0) {
    const int count = changed.full_side();
    if (const auto setup = changed.rules->set_up(changed.options, changed.grid, {count, count});
        !setup) {
      return setup.error();
    }
  }
  return changed;
}

int Settings::full_side() const {
  return grid.value_or(rules->lineup(options).grid_for({})).capacity();
}

void Settings::reorder(const PerSide<Line>& before, const PerSide<Line>& after) {
  const PerSide<std::string_view>& ids = rules->personal_options;
  if (ids.red.empty()) {
    return;
  }
  PerSide<Entries> lists;
  PerSide<std::size_t> lengths;
  for (const Side side : both_sides) {
    lists[side] = options.data(ids[side], read_entries);
    lengths[side] = lists[side].size();
    lists[side].resize(std::max({lengths[side], before[side].size(), after[side].size()}),
                       no_entry);
  }
  OptionValues values;
  for (const Side side : both_sides) {
    Entries list = reordered(lists, before, after, side);
    while (list.size() > lengths[side] &&
           (list.back() == no_entry || list.size() > max_pieces / 2)) {
      list.pop_back();
    }
    JsonWriter json;
    json.begin_array();
    for (const std::string& entry : list) {
      json.raw(entry);
    }
    values.push_back({std::string{ids[side]}, json.end_array().take()});
  }
  if (auto changed = options.with(values)) {
    options = std::move(*changed);
  }
}

Allowance Settings::allowance(const Wait& wait) const {
  const Duration usual_time = std::chrono::seconds{times.number(wait.id)};
  if (wait == walk_wait && played_on != PlayedOn::floor) {
    return Duration{0};
  }
  switch (pace) {
    case Pace::relaxed:
      return usual_time * 3 / 2;
    case Pace::normal:
      break;
    case Pace::fast:
      return usual_time * 3 / 5;
    case Pace::manual:
      // A lone hand still gets the floor by itself: that is no time limit.
      return wait == hands_settle_wait ? Allowance{usual_time} : std::nullopt;
    case Pace::instant:
      return contains(std::array{hands_settle_wait, think_wait, walk_wait}, wait) ? Duration{0}
                                                                                  : usual_time;
    case Pace::untimed:
      // What hurries nobody's answer still goes by itself.
      return contains(std::array{hands_settle_wait, hands_contest_wait, think_wait, walk_wait},
                      wait)
                 ? Allowance{usual_time}
                 : std::nullopt;
  }
  return usual_time;
}

bool Settings::has_time_to_walk() const {
  const bool awaits_referee =
      orders_by == OrdersBy::pointing && played_on == PlayedOn::floor && pace != Pace::instant;
  return awaits_referee || allowance(walk_wait) != Duration{0};
}

void write_json(JsonWriter& json, const Settings& settings) {
  json.begin_object().field("game", settings.rules->id);
  json.field("preset", settings.rules->preset_of(settings.options));
  json.field("options", settings.options);
  json.field("pace", settings.pace).field("times", settings.times);
  json.field("size", settings.grid ? std::optional{settings.grid->size()} : std::nullopt);
  json.field("bot_level", settings.bot_level).field("locked", settings.locked);
  json.field("generated_names", settings.generated_names).field("address", settings.address);
  json.field("played_on", settings.played_on).field("captains", settings.captains);
  json.field("orders_by", settings.orders_by).field("name", settings.name);
  json.field("keep", settings.keep).field("minutes", settings.minutes);
  json.field("rotate", settings.rotate).field("guessing", settings.guessing);
  json.field_if_set("pictures", settings.pictures).end_object();
}

}  // namespace livingboard
