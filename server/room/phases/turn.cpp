#include "room/phases/turn.hpp"

#include <algorithm>
#include <utility>

namespace livingboard {
namespace {

ShowOfHands new_show(const Scene& scene, bool is_recording, Instant now) {
  const Settings& settings = scene.settings;
  HandTimes times{.settle = settings.allowance(hands_settle_wait),
                  .contest = settings.allowance(hands_contest_wait)};
  if (!is_recording) {
    times.first_hand = settings.allowance(first_hand_wait);
    times.floor = settings.allowance(floor_wait);
    times.turn = settings.allowance(scene.prompt.wait);
  }
  return {scene.prompt.asked, times, now};
}

}  // namespace

TurnPhase::TurnPhase(Scene& scene, Instant now)
    : Phase(scene, scene.prompt.wait, now),
      show_(new_show(scene, is_recording(), now)),
      now_(now) {}

PhaseView TurnPhase::view() const {
  if (const auto floor = show_.floor()) {
    return {PhaseKind::floor, show_.timer(), {*floor}, {}, show_.movers()};
  }
  return {PhaseKind::hands, show_.timer(), show_.movers(), show_.hands()};
}

PieceView TurnPhase::view_of(PieceId piece) const {
  const bool has_floor = show_.floor() == piece && !show_.is_forfeit();
  return {.has_choices =
              has_floor || is_recordable(piece) || (is_open() && contains(show_.movers(), piece)),
          .can_give_back = has_floor && show_.can_give_back()};
}

PieceList TurnPhase::awaited() const {
  if (const auto floor = show_.floor()) {
    return scene().people_among({*floor});
  }
  return scene().people_among(show_.hands().empty() ? show_.movers() : show_.hands());
}

Deadline TurnPhase::deadline() const {
  const Deadline patience = end_of_patience();
  // Once patience has run out, the bot waits only for its ideas.
  return earliest(show_.timer().end(), is_due(patience, now_) ? std::nullopt : patience);
}

void TurnPhase::advance(Instant now) {
  now_ = now;
  let_bots_raise_hands(now);
  let_time_run(now);
  let_bots_raise_hands(now);
  let_bots_move();
}

Status TurnPhase::answer(PieceId piece, int choice, const Path& after, Instant /*now*/) {
  if ((show_.floor() != piece || show_.is_forfeit()) && !is_recordable(piece)) {
    return Error{ErrorCode::not_asked};
  }
  return finish_with(piece, choice, after);
}

Status TurnPhase::hand(PieceId piece, bool up, Instant now) {
  if (!contains(show_.movers(), piece)) {
    return Error{ErrorCode::not_asked};
  }
  if (!is_open()) {
    // At the instant pace a hand sent twice finds its own piece on the floor, and is harmless.
    return up && show_.floor() == piece ? Status{Done{}} : Error{ErrorCode::not_now};
  }
  if (!up) {
    show_.lower(piece, now);
    return Done{};
  }
  // A bot always yields to a person, and a captain has one hand.
  for (const PieceId other : PieceList{show_.hands()}) {
    const bool is_own = other != piece && scene().is_led(other) && scene().is_led(piece);
    if (scene().is_bot(other) || is_own) {
      show_.lower(other, now);
    }
  }
  // Lowering one of two hands in a contest has given the other the floor.
  if (is_open()) {
    show_.raise(piece, now);
  }
  return Done{};
}

Status TurnPhase::give_back(PieceId piece, Instant now) {
  if (!view_of(piece).can_give_back) {
    return Error{ErrorCode::not_asked};
  }
  show_.give_back(now);
  return Done{};
}

void TurnPhase::skip(Instant now) {
  show_.skip(now, [this] { return volunteer(); });
}

Status TurnPhase::extend(Duration more) {
  if (!show_.timer().length) {
    return Error{ErrorCode::not_now};
  }
  show_.extend(more);
  return Done{};
}

Status TurnPhase::give_floor(PieceId piece, Instant now) {
  if (!contains(show_.movers(), piece)) {
    return Error{ErrorCode::not_asked};
  }
  show_.give_floor(piece, now);
  return Done{};
}

void TurnPhase::retime(Instant now) {
  Phase::retime(now);
  const ShowOfHands before = std::exchange(show_, new_show(scene(), is_recording(), now));
  if (const auto floor = before.floor()) {
    show_.give_floor(*floor, now);
  }
  for (const PieceId piece : before.hands()) {
    show_.raise(piece, now);
  }
}

void TurnPhase::forget(PieceId piece, Instant now) {
  if (is_open()) {
    show_.lower(piece, now);
  }
}

bool TurnPhase::is_recordable(PieceId piece) const {
  return scene().is_recorded(piece) && contains(show_.movers(), piece) && !show_.is_forfeit();
}

Deadline TurnPhase::end_of_patience() const {
  const Timer wait = show_.timer();
  const bool has_bot = scene().people_among(show_.movers()).size() < show_.movers().size();
  if (!has_bot || !is_open() || !show_.hands().empty() || !wait.length) {
    return std::nullopt;
  }
  return wait.start + (*wait.length / 2);
}

const std::vector<Idea>* TurnPhase::ideas() const {
  return scene().advice.ideas(show_.movers().front());
}

PieceId TurnPhase::volunteer() const {
  std::vector<PieceId> movers{show_.movers().begin(), show_.movers().end()};
  scene().random.shuffle(movers);
  return std::ranges::max(movers, {}, [&](PieceId piece) {
    return std::pair{scene().is_connected(piece), scene().is_bot(piece)};
  });
}

void TurnPhase::let_time_run(Instant now) {
  if (show_.floor() && is_due(show_.timer().end(), now)) {
    show_.extend(begin_overtime().value_or(Duration{0}));
  }
  while (is_due(show_.timer().end(), now)) {
    scene().unanswered += show_.hands().empty() && !awaited().empty() ? 1 : 0;
    show_.expire(now, [this] { return volunteer(); });
  }
}

void TurnPhase::let_bots_raise_hands(Instant now) {
  const PieceList people = scene().people_among(show_.movers());
  if (!is_open() || !show_.hands().empty() || people.size() == show_.movers().size()) {
    return;
  }
  const auto* const rated = ideas();
  if (rated == nullptr) {
    return;
  }
  const auto best_by_bot = std::ranges::find_if(
      *rated, [&](const Idea& idea) { return !contains(people, idea.answer.piece); });
  const bool waited_in_vain = !people.empty() && is_due(end_of_patience(), now);
  // A bot cannot yield to a hand that only the referee sees.
  const bool stands_out =
      !is_recording() && best_by_bot == rated->begin() && is_clearly_best(*rated);
  if (people.empty() || waited_in_vain || stands_out) {
    scene().unanswered += waited_in_vain ? 1 : 0;
    show_.raise(best_by_bot->answer.piece, now);
  }
}

void TurnPhase::let_bots_move() {
  const auto floor = show_.is_forfeit() ? std::nullopt : show_.floor();
  const bool falls_to_bot = show_.is_forfeit() || (floor && scene().is_bot(*floor));
  if (const auto* const rated = falls_to_bot ? ideas() : nullptr) {
    const auto best = std::ranges::find_if(
        *rated, [&](const Idea& idea) { return !floor || idea.answer.piece == floor; });
    finish({best->answer});
  }
}

}  // namespace livingboard
