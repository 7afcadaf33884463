#include "room/lobby.hpp"

#include <algorithm>

#include "room/state/names.hpp"

namespace livingboard {
namespace {

/// Those who began the match, in the order of their pieces.
PerSide<Line> opening_lines(const Match& match) {
  PerSide<Line> lines;
  for (const PieceId piece : match.game().board().pieces()) {
    lines[match.game().board()[piece].side].push_back(match.credits().first_player(piece).seat);
  }
  return lines;
}

}  // namespace

Effect Lobby::act(const Device& device, Seat& seat, const command::ChooseSide& choice) {
  if (seat.is_bot()) {
    return Error{ErrorCode::not_your_seat};
  }
  if (state_.settings.locked && device.role != Role::referee) {
    return Error{ErrorCode::locked};
  }
  return act(command::Place{seat.id, choice.side});
}

Effect Lobby::act(const command::Configure& wish) {
  const bool changes_game = wish.game || wish.preset || !wish.options.empty() || wish.grid ||
                            wish.captains || wish.orders_by;
  if (changes_game && state_.status() == RoomStatus::playing) {
    return Error{ErrorCode::not_now};
  }
  auto changed = state_.settings.with(wish, context_.games);
  if (!changed) {
    return changed.error();
  }
  const Settings before = std::exchange(state_.settings, std::move(*changed));
  const Settings& after = state_.settings;
  if (wish.grid) {
    state_.laid_out.reset();
  }
  if (after.generated_names != before.generated_names) {
    switch_names();
  }
  return Changes{.arrangement = true,
                 .times = after.pace != before.pace || after.times != before.times ||
                          after.played_on != before.played_on};
}

Effect Lobby::act(const command::Place& place) {
  const Seat* const seat = roster_.find(place.seat);
  const bool only_returns =
      seat != nullptr && seat->sits_out && seat->side == place.side && !place.square;
  if (const Status status = only_returns ? Done{} : move_in_line(place); !status) {
    return status.error();
  }
  roster_.find(place.seat)->sits_out = false;
  return rearranged();
}

Effect Lobby::act(const command::Shuffle& /*shuffle*/) {
  if (state_.match) {
    return Error{ErrorCode::not_now};
  }
  roster_.shuffle(random_);
  return rearranged();
}

Effect Lobby::act(const command::Balance& /*balance*/) {
  if (state_.match) {
    return Error{ErrorCode::not_now};
  }
  roster_.balance();
  return rearranged();
}

Effect Lobby::act(const command::SetBots& bots) {
  if (state_.match) {
    return Error{ErrorCode::not_now};
  }
  if (bots.per_side > state_.settings.capacity()) {
    return Error{ErrorCode::bad_option, "per_side"};
  }
  roster_.set_bots(bots.per_side);
  return rearranged();
}

Effect Lobby::act(const command::Start& /*start*/) {
  return start(/*change_ends=*/false);
}

Effect Lobby::start(bool change_ends) {
  if (state_.status() == RoomStatus::playing) {
    return Error{ErrorCode::not_now};
  }
  const Settings& settings = state_.settings;
  auto setup = settings.rules->set_up(settings.options, state_.grid(), state_.waiting());
  if (!setup) {
    return setup.error();
  }

  put_match_away();
  if (change_ends) {
    roster_.change_ends();
    std::swap(state_.earlier_score.red, state_.earlier_score.white);
  }
  for (Seat& seat : roster_.seats()) {
    // A client of 0.1.0 cannot know that it sits out, so being there must be enough.
    const Device* const phone = state_.devices.phone_of(seat);
    seat.sits_out &= phone == nullptr || phone->features.walks || !phone->visible;
    seat.guessing = {};
  }
  roster_.begin_match(setup->counts);
  state_.laid_out = setup->grid;
  setup->seed = context_.entropy();
  state_.match.emplace(
      Match::Terms{settings.rules, settings.options, ++state_.games, Credits{state_.players()}},
      settings.rules->start(*setup), context_.new_id<PromptId>());
  return rearranged();
}

Effect Lobby::act(const command::ToLobby& /*to_lobby*/) {
  if (state_.status() != RoomStatus::over) {
    return Error{ErrorCode::not_now};
  }
  put_match_away();
  return rearranged();
}

Effect Lobby::act(const command::ResetScore& /*reset*/) {
  state_.earlier_score = {};
  state_.match_counts = state_.status() != RoomStatus::over;
  return rearranged();
}

void Lobby::start_if_agreed(Changes& changes) {
  const int wanted = state_.settings.captains;
  const auto agrees = [&](const Seat& captain) {
    return state_.games == 0 || contains(state_.ready, captain.id);
  };
  if (wanted > 0 && !state_.pauses && std::ssize(roster_.captains()) >= wanted &&
      std::ranges::all_of(roster_.captains(), agrees) && start(state_.match.has_value())) {
    changes.arrangement = true;
  }
}

void Lobby::follow_up() {
  Settings& settings = state_.settings;
  if (was_over_ && state_.status() == RoomStatus::playing) {
    const Match& match = state_.match.value();
    settings.rules = &match.rules();
    settings.options = match.options();
    state_.laid_out = match.game().board().grid();
    settings.grid = settings.grid ? state_.laid_out : std::nullopt;
    lines_ = opening_lines(match);
  }
  was_over_ = state_.status() == RoomStatus::over;
  take_turns();
  if (PerSide<Line> lines = roster_.lines(); lines != lines_) {
    settings.reorder(lines_, lines);
    lines_ = std::move(lines);
  }
}

Status Lobby::move_in_line(const command::Place& place) {
  const Seat* const seat = roster_.find(place.seat);
  if (state_.match || seat == nullptr) {
    return Error{state_.match ? ErrorCode::not_now : ErrorCode::unknown_seat};
  }
  if (seat->is_absent) {
    return Error{ErrorCode::not_now};
  }
  if (seat->is_captain) {
    if (place.square) {
      return Error{ErrorCode::bad_option, "square"};
    }
    if (seat->side != place.side) {
      roster_.change_ends();
    }
    return Done{};
  }
  const Line line = roster_.line(place.side);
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
    roster_.trade(place.seat, line[rank]);
  } else if (seat->side != place.side) {
    // Someone who would wait on either side may wait on the other.
    const int capacity = state_.settings.capacity();
    if (roster_.people()[place.side] >= capacity && roster_.people()[seat->side] <= capacity) {
      return Error{ErrorCode::side_full};
    }
    // A bot crosses the other way, so that sides which were filled up stay even.
    const auto bot =
        std::ranges::find_if(line, [&](SeatId id) { return roster_.find(id)->is_bot(); });
    if (bot != line.end() && !seat->is_bot() && !place.square) {
      roster_.trade(place.seat, *bot);
    } else {
      roster_.move(place.seat, place.side);
    }
  } else if (place.square) {
    roster_.move(place.seat, place.side);
  }
  return Done{};
}

void Lobby::take_turns() {
  for (const SeatId id : roster_.cast()) {
    Seat& seat = *roster_.find(id);
    if (!seat.is_bot() && std::exchange(seat.last_game, state_.games) != state_.games) {
      ++seat.played;
    }
  }
  // In the lobby the referee's own arrangement stands, as long as the people are the same.
  const int people = roster_.people().red + roster_.people().white;
  const bool have_changed = std::exchange(people_, people) != people;
  if (state_.settings.rotate && (was_over_ || (have_changed && !state_.match))) {
    for (const Side side : both_sides) {
      roster_.rotate(side, state_.starting_squares(side).size());
    }
  }
}

void Lobby::switch_names() {
  for (Seat& seat : roster_.seats()) {
    if (state_.settings.generated_names && !seat.is_bot()) {
      seat.real_name = std::exchange(seat.name, generated_name(roster_, random_));
    } else if (!seat.real_name.empty()) {
      seat.name = std::exchange(seat.real_name, {});
    }
  }
}

void Lobby::put_match_away() {
  state_.earlier_score = state_.score();
  state_.match_counts = true;
  state_.match.reset();
  state_.clock.reset();
  state_.pauses.end_all();
  state_.ready.clear();
  roster_.end_match();
  was_over_ = false;
}

}  // namespace livingboard
