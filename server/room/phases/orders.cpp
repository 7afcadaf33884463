#include "room/phases/orders.hpp"

#include <algorithm>

namespace livingboard {
namespace {

using namespace std::chrono_literals;

/// 3, 2, 1. Orders close on the stroke of 1.
constexpr Duration countdown = 3s;
constexpr Duration last_second = 1s;
constexpr Duration pointing = 2s;
constexpr Duration time_to_return = 30s;
/// A captain draws so many arrows in the time that it takes to pass a phone on.
constexpr int pieces_for_a_seat = 3;

}  // namespace

OrdersPhase::OrdersPhase(Scene& scene, Instant now) : Phase(scene, scene.prompt.wait, now) {
  for (const PieceId piece : scene.prompt.asked) {
    choice_counts_[piece] = static_cast<int>(scene.game->choices(piece).size());
  }
  if (scene.was_pointed) {
    stage_ = PhaseKind::point;
    restart_timer(now, time_to_point());
  } else {
    start_timers(now);
  }
}

PieceView OrdersPhase::view_of(PieceId piece) const {
  return {.has_choices = choice_counts_[piece] > 0,
          .pending = orders_[piece],
          .can_count = scene().prompt.caller == piece && can_count()};
}

PieceList OrdersPhase::awaited() const {
  PieceList missing = those_of(scene().prompt.asked, [&](PieceId piece) {
    return stage_ == PhaseKind::orders && is_missing(piece);
  });
  if (const auto caller = scene().prompt.caller; caller && missing.empty() && can_count()) {
    missing.push_back(*caller);
  }
  return scene().people_among(missing);
}

PieceList OrdersPhase::lost_orders() const {
  return those_of(scene().prompt.asked, [&](PieceId piece) {
    return (has_answered(piece) ? !outcome() : scene().is_reopened) && !scene().is_recorded(piece);
  });
}

Deadline OrdersPhase::deadline() const {
  const bool in_grace = stage_ == PhaseKind::orders && !grace_is_over_;
  return earliest(timer().end(), in_grace ? grace_.end() : std::nullopt);
}

void OrdersPhase::advance(Instant now) {
  grace_is_over_ = is_due(grace_.end(), now);
  if (may_await_bots_ && (!is_closed(now) || scene().was_pointed)) {
    take_bots_orders();
  }
  if (stage_ == PhaseKind::orders) {
    if (is_time_up(now)) {
      const PieceList people = scene().people_among(scene().prompt.asked);
      const auto answered = [&](PieceId piece) { return has_answered(piece); };
      const bool is_ignored =
          !is_recording() && !people.empty() && std::ranges::none_of(people, answered);
      scene().unanswered += is_ignored ? 1 : 0;
      next_stage(now);
    } else if (!has_caller() && scene().settings.pace != Pace::manual &&
               (grace_is_over_ || !is_recording()) && all_are_in()) {
      next_stage(now);
    }
  }
  while (!outcome() && is_due(timer().end(), now)) {
    next_stage(now);
  }
}

Status OrdersPhase::answer(PieceId piece, int choice, const Path& /*after*/, Instant now) {
  if (choice_counts_[piece] == 0) {
    return Error{ErrorCode::not_asked};
  }
  if (choice >= choice_counts_[piece]) {
    return Error{ErrorCode::illegal_choice};
  }
  if (!is_open_to(piece, now) && !scene().is_recorded(piece) &&
      (orders_[piece] != choice || scene().is_led(piece))) {
    return Error{ErrorCode::orders_closed};
  }
  orders_[piece] = choice;
  return Done{};
}

Status OrdersPhase::order(const PieceList& pieces, std::span<const command::Order> orders,
                          Instant now) {
  PerPiece<std::optional<int>> wanted = orders_;
  for (const PieceId piece : pieces) {
    const Choices choices = scene().game->choices(piece);
    wanted[piece] = std::ranges::find(choices, ChoiceKind::stay, &Choice::kind) - choices.begin();
  }
  for (const auto& [piece, choice] : orders) {
    if (!contains(pieces, piece)) {
      return Error{ErrorCode::not_asked};
    }
    wanted[piece] = choice;
  }
  if (std::ranges::any_of(pieces,
                          [&](PieceId piece) { return wanted[piece] >= choice_counts_[piece]; })) {
    return Error{ErrorCode::illegal_choice};
  }
  if (!is_open_to(pieces.front(), now)) {
    return Error{ErrorCode::orders_closed};
  }
  orders_ = wanted;
  return Done{};
}

Status OrdersPhase::count(PieceId piece, Instant now) {
  if (scene().prompt.caller != piece) {
    return Error{ErrorCode::not_asked};
  }
  if (stage_ == PhaseKind::orders) {
    if (!can_count()) {
      return Error{ErrorCode::too_early};
    }
    next_stage(now);
  }
  return Done{};
}

Status OrdersPhase::withdraw(PieceId piece) {
  if (choice_counts_[piece] == 0 || !scene().is_recorded(piece)) {
    return Error{ErrorCode::not_asked};
  }
  orders_[piece].reset();
  return Done{};
}

Status OrdersPhase::extend(Duration more) {
  Status status = stage_ == PhaseKind::orders ? Phase::extend(more) : Error{ErrorCode::not_now};
  if (status) {
    grace_.extend(more);
  }
  return status;
}

void OrdersPhase::retime(Instant now) {
  if (stage_ == PhaseKind::orders) {
    start_timers(now);
  } else if (stage_ == PhaseKind::point && is_recording() == timer().length.has_value()) {
    restart_timer(now, time_to_point());
  }
}

void OrdersPhase::forget(PieceId piece, Instant /*now*/) {
  orders_[piece].reset();
  may_await_bots_ = true;
}

bool OrdersPhase::is_missing(PieceId piece) const {
  return !has_answered(piece) && (!scene().is_recorded(piece) || scene().needs_time(piece));
}

bool OrdersPhase::all_are_in() const {
  return std::ranges::none_of(scene().prompt.asked,
                              [&](PieceId piece) { return is_missing(piece); });
}

bool OrdersPhase::has_caller() const {
  const auto caller = scene().prompt.caller;
  return caller && !is_recording() && !scene().roster.seat_of(*caller).is_bot();
}

bool OrdersPhase::can_count() const {
  if (stage_ != PhaseKind::orders || !has_caller()) {
    return false;
  }
  // A captain has many orders to give, and a phone that is away after a restart may bring one.
  const auto must_be_waited_for = [&](PieceId piece) {
    return !has_answered(piece) && !scene().is_bot(piece) &&
           (scene().needs_time(piece) || scene().is_led(piece) ||
            (scene().is_reopened && !scene().is_connected(piece)));
  };
  return grace_is_over_ ? std::ranges::none_of(scene().prompt.asked, must_be_waited_for)
                        : all_are_in();
}

bool OrdersPhase::has_countdown() const {
  const PieceList people = scene().people_among(scene().prompt.asked);
  const bool only_captains = !people.empty() && scene().led_among(people).size() == people.size();
  return scene().settings.pace != Pace::instant && !only_captains;
}

bool OrdersPhase::is_closed(Instant now) const {
  return stage_ == PhaseKind::point ||
         (stage_ == PhaseKind::countdown && is_due(timer().end(), now + last_second));
}

bool OrdersPhase::is_open_to(PieceId piece, Instant now) const {
  return !is_closed(now) || (scene().was_pointed && !has_answered(piece));
}

Allowance OrdersPhase::time_to_point() const {
  if (is_recording()) {
    return std::nullopt;
  }
  return has_countdown() ? pointing : 0s;
}

Duration OrdersPhase::extra_time() const {
  std::vector<DeviceId> devices;
  std::ptrdiff_t most = 1;
  for (const PieceId piece : scene().tappers_among(scene().prompt.asked)) {
    devices.push_back(scene().roster.player_of(piece).device);
    const auto pieces = std::ranges::count(devices, devices.back());
    most = std::max(most, scene().is_led(piece) ? pieces / pieces_for_a_seat : pieces);
  }
  return scene().settings.allowance(extra_seat_wait).value_or(0s) * (most - 1);
}

void OrdersPhase::start_timers(Instant now) {
  const Settings& settings = scene().settings;
  grace_ = {now, settings.allowance(is_recording() ? think_wait : count_wait)};
  // With no time to think, the bots still need theirs.
  if (is_recording() && grace_.length != 0s &&
      scene().tappers_among(scene().prompt.asked).empty()) {
    restart_timer(now, grace_.length);
    return;
  }
  const Duration extra = extra_time();
  restart_timer(now, settings.allowance(scene().prompt.wait));
  timer().extend(extra + (scene().is_reopened ? time_to_return : 0s));
  grace_.extend(is_recording() ? 0s : extra);
}

void OrdersPhase::take_bots_orders() {
  may_await_bots_ = false;
  for (const PieceId piece : scene().prompt.asked) {
    if (has_answered(piece) || !scene().is_bot(piece)) {
      continue;
    }
    if (const auto* const ideas = scene().advice.ideas(piece)) {
      const Choices choices = scene().game->choices(piece);
      orders_[piece] = static_cast<int>(std::ranges::find(choices, ideas->front().answer.choice) -
                                        choices.begin());
    } else {
      may_await_bots_ = true;
    }
  }
}

void OrdersPhase::next_stage(Instant now) {
  if (stage_ == PhaseKind::orders) {
    stage_ = PhaseKind::countdown;
    restart_timer(now, has_countdown() ? countdown : 0s);
  } else if (stage_ == PhaseKind::countdown) {
    stage_ = PhaseKind::point;
    restart_timer(now, time_to_point());
  } else {
    std::vector<Answer> answers;
    for (const PieceId piece : scene().prompt.asked) {
      if (const auto order = orders_[piece]) {
        answers.push_back({piece, scene().game->choices(piece)[*order]});
      }
    }
    finish(std::move(answers));
  }
}

}  // namespace livingboard
