#include "room/phases/conductor.hpp"

#include <tuple>

#include "room/phases/orders.hpp"
#include "room/phases/placing.hpp"
#include "room/phases/simple.hpp"
#include "room/phases/turn.hpp"

namespace livingboard {
namespace {

constexpr int unanswered_before_pause = 3;

/// A captain needs none to settle who moves, nor does the computer that a captain plays. A referee
/// who records sees the hands for herself.
bool needs_show_of_hands(const Scene& scene) {
  const PieceList& movers = scene.prompt.asked;
  const bool is_computer = !scene.roster.captains().empty() && scene.people_among(movers).empty();
  return !is_computer && scene.led_among(movers) != movers &&
         scene.recorded_among(movers) != movers;
}

}  // namespace

void Conductor::new_game() {
  must_call_ready_ = true;
  note_attention();
}

void Conductor::open(const Game& game, bool walk_first, Instant now) {
  scene_.is_reopened = scene_.was_pointed = false;
  take_up(game, walk_first, now);
}

void Conductor::reopen(const RoomState& state, Instant now) {
  const Game& game = state.match.value().game();
  scene_.is_reopened = !state.is_walking && game.prompt().manner == Manner::in_secret;
  scene_.was_pointed = scene_.is_reopened && state.is_pointing;
  must_call_ready_ = !scene_.is_reopened;
  take_up(game, state.is_walking, now);
}

bool Conductor::is_pointing() const {
  if (!phase_ || !phase_->is_recording()) {
    return false;
  }
  const PhaseKind kind = phase_->view().kind;
  return kind == PhaseKind::countdown || kind == PhaseKind::point;
}

void Conductor::take_up(const Game& game, bool walk_first, Instant now) {
  phase_.reset();
  scene_.game = &game;
  scene_.prompt = game.prompt();
  scene_.advice = {};
  if (game.verdict()) {
    return;
  }
  if (walk_first) {
    is_prelude_ = true;
    phase_ = std::make_unique<WalkPhase>(scene_, play_time(now));
  } else {
    ask(play_time(now));
  }
}

void Conductor::advance(Instant now) {
  const Instant time = play_time(now);
  while (phase_) {
    if (!phase_->outcome() && !frozen_at_) {
      phase_->advance(time);
    }
    if (!phase_->outcome() || !is_prelude_) {
      return;
    }
    must_call_ready_ = must_call_ready_ && phase_->view().kind != PhaseKind::ready;
    ask(time);
  }
}

Deadline Conductor::deadline() const {
  const Deadline due = phase_ && !frozen_at_ ? phase_->deadline() : std::nullopt;
  return due ? Deadline{*due + time_frozen_} : std::nullopt;
}

void Conductor::thaw(Instant now) {
  time_frozen_ += now - frozen_at_.value_or(now);
  frozen_at_.reset();
}

bool Conductor::is_deserted() const {
  if (!phase_ || scene_.unanswered < unanswered_before_pause) {
    return false;
  }
  // In a set-up, those who are asked do not stand yet.
  return !scene_.people_among(scene_.game->board().standing()).empty() ||
         !scene_.people_among(scene_.prompt.asked).empty();
}

void Conductor::ask(Instant time) {
  const Manner manner = scene_.prompt.manner;
  is_prelude_ = manner == Manner::in_secret && must_call_ready_;
  if (is_prelude_) {
    phase_ = std::make_unique<ReadyPhase>(scene_, ready_wait, time);
    // A captain's board is in hand, and needs no waking.
    std::ignore = phase_->ready(scene_.led_among(scene_.prompt.asked));
  } else if (manner == Manner::in_secret) {
    phase_ = std::make_unique<OrdersPhase>(scene_, time);
  } else if (manner == Manner::by_hands && needs_show_of_hands(scene_)) {
    phase_ = std::make_unique<TurnPhase>(scene_, time);
  } else if (manner == Manner::by_sides) {
    phase_ = std::make_unique<PlacingPhase>(scene_, time);
  } else {
    phase_ = std::make_unique<ChoosePhase>(scene_, time);
  }
}

}  // namespace livingboard
