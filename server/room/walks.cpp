#include "room/walks.hpp"

#include <algorithm>

namespace livingboard {
namespace {

/// A screen that has not shown a walk by then is behind, and may yet flash it past its user.
constexpr Duration time_to_show = std::chrono::seconds{2};
constexpr std::size_t max_stray_cones = max_pieces;

/// For each seat, in the roster's order.
std::vector<Square> squares_to_stand_on(const RoomState& state) {
  const auto seats = state.roster.seats();
  const bool has_starts = !state.match && !state.lineup().waits_beside;
  auto squares = has_starts ? state.starts() : std::vector<Square>(seats.size(), Square::none);
  for (std::size_t index = 0; index < seats.size(); ++index) {
    if (const auto piece = state.roster.piece_of(seats[index].id)) {
      squares[index] = state.match.value().game().board()[*piece].square;
    } else if (seats[index].sits_out) {
      squares[index] = Square::none;
    }
  }
  return squares;
}

}  // namespace

template <class Visit>
void Walks::each_walker(const Visit& visit) {
  std::ranges::for_each(state_.roster.seats(), visit);
  std::ranges::for_each(state_.stray_cones, visit);
}

void Walks::update(bool may_have_moved, Instant now) {
  now_ = now;
  const bool has_time = is_time_to_walk();
  const RoomStatus status = state_.status();
  const bool enters_lobby = status == RoomStatus::lobby && status_ != status;
  if ((has_time && !had_time_) || enters_lobby) {
    begin_time();
  }
  const bool time_ends = std::exchange(had_time_, has_time) && !has_time;
  if (may_have_moved) {
    const std::vector<Square> squares = squares_to_stand_on(state_);
    auto square = squares.begin();
    for (Seat& seat : state_.roster.seats()) {
      send(seat, *square++);
    }
    note_stray_cones();
  }
  status_ = status;
  if (time_ends || (status != RoomStatus::lobby && !has_time && !state_.pauses)) {
    end_time();
  }

  std::erase_if(state_.stray_cones, [](const Seat& cone) { return !cone.whereabouts.owed; });
  cones_.clear();
  for (const Seat& seat : state_.roster.seats()) {
    if (const Whereabouts& where = seat.whereabouts; seat.is_bot()) {
      cones_.emplace_back(seat.id,
                          (where.owed ? where.owed->from : where.belongs).value_or(Square::none));
    }
  }
}

Changes Walks::report(const Device& device, std::span<const WalkId> walks) {
  Changes changes{.is_silent = true};
  each_walker([&](Seat& seat) {
    Whereabouts& where = seat.whereabouts;
    if (!where.owed || (device.role != Role::referee && !device.holds(seat)) ||
        !contains(walks, where.owed->id)) {
      return;
    }
    where.was_shown = true;
    if (!had_time_) {
      where.owed.reset();
      changes.is_silent = false;
    }
  });
  return changes;
}

void Walks::confirm(const Device& device, Seat& seat) const {
  // What was on its way before a walk was shown says nothing about it.
  if (had_time_ && (seat.whereabouts.was_shown || !device.features.walks)) {
    seat.whereabouts.owed.reset();
  }
}

bool Walks::is_time_to_walk() const {
  const auto pause = state_.pauses.reason();
  return state_.is_walking || pause == PauseReason::restart || pause == PauseReason::floor_check;
}

void Walks::note_stray_cones() {
  for (const auto& [bot, square] : cones_) {
    const Seat* const seat = state_.roster.find(bot);
    if (square != Square::none && (seat == nullptr || !seat->is_bot()) &&
        state_.stray_cones.size() < max_stray_cones) {
      state_.stray_cones.push_back({.id = bot, .holder = Holder::bot, .whereabouts = {square}});
      send(state_.stray_cones.back(), Square::none);
    }
  }
}

void Walks::send(Seat& seat, Square square) {
  Whereabouts& where = seat.whereabouts;
  const RoomStatus status = state_.status();
  if (!state_.has_walks(seat)) {
    where.owed.reset();
  }
  // Where people stand in a finished game that was stored matters only once it goes on.
  if (where.belongs == square || (!where.belongs && status == RoomStatus::over)) {
    return;
  }
  if (state_.pauses) {
    remove_from(state_.ready, seat.id);
  }
  // Whoever comes to a lobby, or to a room that has just opened, expects to be given a square.
  const bool is_expected = !where.belongs || (status == RoomStatus::lobby &&
                                              (status_ != status || where.belongs == Square::none));
  const Walk walk{.id = WalkId{next_id_++},
                  .from = where.owed ? where.owed->from : where.belongs,
                  .to = square,
                  .needs_confirming = !had_time_ && !is_expected};
  where = {.belongs = square, .since = now_};
  if (state_.has_walks(seat)) {
    where.owed = walk;
  }
}

void Walks::begin_time() {
  each_walker([&](Seat& seat) {
    if (auto& owed = seat.whereabouts.owed; owed && owed->needs_confirming) {
      owed->id = WalkId{next_id_++};
      owed->needs_confirming = false;
      seat.whereabouts.since = now_;
    }
  });
}

void Walks::end_time() {
  each_walker([&](Seat& seat) {
    Whereabouts& where = seat.whereabouts;
    if (!where.owed || where.owed->needs_confirming) {
      return;
    }
    if (where.was_shown || state_.devices.is_watched_unreported(seat)) {
      where.owed.reset();
      return;
    }
    where.owed->needs_confirming = true;
    if (where.since + time_to_show <= now_) {
      where.owed->id = WalkId{next_id_++};
    }
  });
}

}  // namespace livingboard
