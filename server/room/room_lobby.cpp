// Setting up: the settings, the sides, and the way into and out of a game.

#include <algorithm>

#include "room/room.hpp"
#include "room/state/names.hpp"

namespace livingboard {

Status Room::act(Device& device, const Seat& seat, const command::ChooseSide& choice) {
  if (state_.settings.locked && device.role != Role::referee) {
    return Error{ErrorCode::locked};
  }
  return act(command::Place{seat.id, choice.side});
}

Status Room::act(const command::Configure& changes) {
  const bool changes_game =
      changes.game || changes.preset || !changes.options.empty() || changes.grid;
  if (changes_game && state_.status() == RoomStatus::playing) {
    return Error{ErrorCode::not_now};
  }
  auto changed = state_.settings.with(changes, context_.games);
  if (!changed) {
    return changed.error();
  }
  const Settings before = std::exchange(state_.settings, std::move(*changed));
  const Settings& after = state_.settings;

  Phase* const phase = conductor_.phase();
  if (phase != nullptr && (after.pace != before.pace || after.times != before.times)) {
    phase->retime(play_time());
  }
  if (after.generated_names && !before.generated_names) {
    for (const Seat& seat : state_.roster.seats()) {
      if (!seat.is_bot()) {
        rename_seat(seat.id, generated_name(state_.roster, random_));
      }
    }
  }
  rearranged();
  return Done{};
}

Status Room::act(const command::Place& place) {
  if (Status status = expect(RoomStatus::lobby); !status) {
    return status;
  }
  Roster& roster = state_.roster;
  const Seat* const seat = roster.find(place.seat);
  if (seat == nullptr) {
    return Error{ErrorCode::unknown_seat};
  }
  const std::vector<SeatId> line = roster.line(place.side);
  // With no square, or an empty one, the seat goes to the end of the line.
  auto rank = std::ssize(line);
  if (place.square) {
    const std::vector<Square> squares = state_.starting_squares(place.side);
    rank = std::ranges::find(squares, *place.square) - squares.begin();
    if (rank == std::ssize(squares)) {
      return Error{ErrorCode::bad_option, "square"};
    }
  }

  if (rank < std::ssize(line)) {
    roster.trade(place.seat, line[rank]);
  } else if (seat->side != place.side) {
    if (!has_place(place.side)) {
      return Error{ErrorCode::side_full};
    }
    // A bot crosses the other way, so that sides which were filled up stay even.
    const auto bot =
        std::ranges::find_if(line, [&](SeatId id) { return roster.find(id)->is_bot(); });
    if (bot != line.end() && !seat->is_bot() && !place.square) {
      roster.trade(place.seat, *bot);
    } else {
      roster.move(place.seat, place.side);
    }
  } else if (place.square) {
    roster.move(place.seat, place.side);
  }
  rearranged();
  return Done{};
}

Status Room::act(const command::Shuffle& /*shuffle*/) {
  Status status = expect(RoomStatus::lobby);
  if (status) {
    state_.roster.shuffle(random_);
    rearranged();
  }
  return status;
}

Status Room::act(const command::Balance& /*balance*/) {
  Status status = expect(RoomStatus::lobby);
  if (status) {
    state_.roster.balance();
    rearranged();
  }
  return status;
}

Status Room::act(const command::SetBots& bots) {
  if (Status status = expect(RoomStatus::lobby); !status) {
    return status;
  }
  if (bots.per_side > state_.settings.grid.value_or(Grid::large()).capacity()) {
    return Error{ErrorCode::bad_option, "per_side"};
  }
  state_.roster.set_bots(bots.per_side);
  rearranged();
  return Done{};
}

Status Room::act(const command::Start& /*start*/) {
  if (state_.status() == RoomStatus::playing) {
    return Error{ErrorCode::not_now};
  }
  const Settings& settings = state_.settings;
  auto setup = settings.rules->set_up(settings.options, settings.grid, state_.waiting());
  if (!setup) {
    return setup.error();
  }

  put_match_away();
  state_.roster.begin_match(setup->counts);
  setup->seed = context_.entropy();
  state_.match.emplace(*settings.rules, settings.options, settings.rules->start(*setup),
                       new_prompt_id());
  ++state_.games;
  recast();
  conductor_.new_game();
  stepped();
  return Done{};
}

Status Room::act(const command::ToLobby& /*to_lobby*/) {
  Status status = expect(RoomStatus::over);
  if (status) {
    put_match_away();
  }
  return status;
}

Status Room::act(const command::ResetScore& /*reset*/) {
  state_.earlier_score = {};
  state_.match_counts = state_.status() != RoomStatus::over;
  rearranged();
  return Done{};
}

Status Room::act(const command::DeleteRoom& /*deletion*/) {
  is_deleted_ = true;
  output_.records.emplace_back(Erasure{state_.code});
  return Done{};
}

Status Room::expect(RoomStatus status) const {
  return state_.status() == status ? Status{Done{}} : Error{ErrorCode::not_now};
}

bool Room::has_place(Side side) const {
  return state_.roster.people()[side] < state_.settings.grid.value_or(Grid::large()).capacity();
}

void Room::put_match_away() {
  conductor_.close();
  state_.earlier_score = state_.score();
  state_.match_counts = true;
  state_.match.reset();
  state_.roster.end_match();
  set_pause(std::nullopt);
  changes_.step = true;
}

}  // namespace livingboard
