#include "room/views/game_length.hpp"

#include <algorithm>

namespace livingboard {
namespace {

using namespace std::chrono_literals;

// What people are taken to need. These are estimates, and docs/rules.md gives them.
constexpr Duration longest_thought = 30s;
constexpr Duration count_and_point = 6s;
constexpr Duration to_record_one = 1s;
constexpr Duration to_tell_and_walk = 15s;
constexpr Duration to_record_a_turn = 10s;
/// For a room that nobody has joined yet.
constexpr int usual_side = 12;

struct Durations {
  Duration turn;
  Duration round;
};

Durations durations_of(const Settings& settings, int players) {
  const auto time_for = [&](const Wait& wait) {
    return settings.allowance(wait).value_or(std::chrono::seconds{settings.times.number(wait.id)});
  };
  const Duration walk = time_for(walk_wait);
  if (settings.orders_by == OrdersBy::pointing) {
    return {to_record_a_turn + walk,
            time_for(think_wait) + count_and_point + (to_record_one * players) + to_tell_and_walk};
  }
  return {std::min(time_for(floor_wait) / 4, longest_thought) + walk,
          std::min(time_for(orders_wait) * 2 / 3, longest_thought) + count_and_point + walk};
}

}  // namespace

std::optional<GameLength> usual_length(const RoomState& state, const Preset& preset) {
  const auto [red, white] = state.waiting();
  const int places = state.grid().capacity();
  const int players = red + white == 0 ? 2 * std::min(usual_side, places)
                                       : std::min(red, places) + std::min(white, places);
  const auto lengths = preset.usual_lengths(players);
  if (!lengths) {
    return std::nullopt;
  }
  const Durations each = durations_of(state.settings, players);
  const std::chrono::minutes limit{state.settings.minutes};
  const auto minutes = [&](Length length) {
    const auto whole = std::max(std::chrono::round<std::chrono::minutes>(
                                    (each.turn * length.turns) + (each.round * length.rounds)),
                                1min);
    // The last round comes on top of a limit.
    return limit > 0min ? std::min(whole, limit + 1min) : whole;
  };
  return GameLength{minutes(lengths->brief), minutes(lengths->lengthy)};
}

}  // namespace livingboard
