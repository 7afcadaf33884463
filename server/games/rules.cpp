#include "games/rules.hpp"

#include <algorithm>
#include <cmath>

#include "common/json_writer.hpp"

namespace livingboard {
namespace {

Length between(Length one, Length other, double share) {
  const auto mix = [&](int from, int to) {
    return static_cast<int>(std::lround(std::lerp(from, to, share)));
  };
  return {mix(one.turns, other.turns), mix(one.rounds, other.rounds)};
}

}  // namespace

std::optional<Lengths> Preset::usual_lengths(int players) const {
  if (measured.empty()) {
    return std::nullopt;
  }
  const auto above = std::ranges::upper_bound(measured, players, {}, &MeasuredLengths::players);
  if (above == measured.begin()) {
    return above->lengths;
  }
  const auto below = above - 1;
  if (above == measured.end()) {
    return below->lengths;
  }
  const double share = 1.0 * (players - below->players) / (above->players - below->players);
  return Lengths{between(below->lengths.brief, above->lengths.brief, share),
                 between(below->lengths.lengthy, above->lengths.lengthy, share)};
}

Result<Setup> Rules::set_up(const Options& values, std::optional<Grid> wish,
                            PerSide<int> waiting) const {
  const Lineup fixed = lineup(values);
  Setup setup{.grid = wish.value_or(fixed.grid_for(waiting)), .options = values};
  if (fixed.grid && setup.grid != fixed.grid) {
    return Error{ErrorCode::bad_option, "size"};
  }
  for (const Side side : both_sides) {
    if (!fixed.squares && waiting[side] < min_side_count) {
      return Error{ErrorCode::too_few_players, std::string{name_of(side)}};
    }
    setup.counts[side] = fixed.squares ? static_cast<int>((*fixed.squares)[side].size())
                                       : std::min(waiting[side], setup.grid.capacity());
  }
  const Status status = check(setup);
  return status ? Result<Setup>{std::move(setup)} : status.error();
}

Result<Options> Rules::preset(std::string_view preset_id) const {
  const auto found = std::ranges::find(presets, preset_id, &Preset::id);
  if (found == presets.end()) {
    return Error{ErrorCode::bad_option, "preset"};
  }
  return found->options;
}

std::optional<std::string_view> Rules::preset_of(const Options& values) const {
  const auto found = std::ranges::find_if(presets, [&](const Preset& preset) {
    return preset.options == values || preset.former == values;
  });
  return found == presets.end() || !found->is_reported ? std::nullopt : std::optional{found->id};
}

Result<const Rules*> find_rules(const Catalogue& games, std::string_view id) {
  const auto found = std::ranges::find(games, id, &Rules::id);
  if (found == games.end()) {
    return Error{ErrorCode::unknown_game};
  }
  return *found;
}

std::optional<Deed> capturing_deed(const Event& event, PieceId doer, const Board& board) {
  const bool is_taken = event.reason == Reason::jumped || event.reason == Reason::captured;
  const bool is_opponent = board[doer].side != board[event.piece].side;
  return is_taken && is_opponent ? std::optional{Deed::jumps} : std::nullopt;
}

Events starting_events(const Board& board) {
  Events events;
  for (const PieceId piece : board.standing()) {
    events.push_back({.kind = EventKind::go,
                      .piece = piece,
                      .reason = Reason::start,
                      .square = board[piece].square});
  }
  return events;
}

void write_json(JsonWriter& json, const Rules& rules) {
  json.begin_object().field("id", rules.id).field("options", rules.options);
  json.key("presets").begin_array();
  for (const Preset& preset : rules.presets) {
    json.begin_object().field("id", preset.id).field("options", preset.options).end_object();
  }
  json.end_array().end_object();
}

}  // namespace livingboard
