#include "room/phases/simple.hpp"

#include <algorithm>

namespace livingboard {

PieceList WalkPhase::awaited() const {
  return those_of(scene().game->board().pieces(), [&](PieceId piece) { return awaits(piece); });
}

void WalkPhase::advance(Instant now) {
  if (is_time_up(now)) {
    finish();
  }
}

Status WalkPhase::ready(const PieceList& pieces) {
  for (const PieceId piece : pieces) {
    if (!awaits(piece) && !contains(arrived_, piece)) {
      return Error{ErrorCode::not_now};
    }
    remove_from(arrived_, piece);
    arrived_.push_back(piece);
  }
  return Done{};
}

void WalkPhase::forget(PieceId piece, Instant now) {
  remove_from(arrived_, piece);
  retime(now);
}

bool WalkPhase::awaits(PieceId piece) const {
  const Seat& seat = scene().roster.seat_of(piece);
  return seat.needs_time && seat.whereabouts.owed && !scene().is_recorded(piece) &&
         !contains(arrived_, piece);
}

PieceList ReadyPhase::awaited() const {
  return those_of(scene().tappers_among(scene().prompt.asked),
                  [&](PieceId piece) { return !has_answered(piece); });
}

void ReadyPhase::advance(Instant now) {
  if (awaited().empty()) {
    skip(now);
  } else if (is_time_up(now)) {
    scene().unanswered += ready_.empty() && !is_recording() ? 1 : 0;
    skip(now);
  }
}

Status ReadyPhase::ready(const PieceList& pieces) {
  if (!std::ranges::all_of(pieces, [&](PieceId piece) { return asks(piece); })) {
    return Error{ErrorCode::not_asked};
  }
  for (const PieceId piece : pieces) {
    if (!has_answered(piece)) {
      ready_.push_back(piece);
    }
  }
  return Done{};
}

PieceList ChoosePhase::awaited() const {
  return is_forfeit_ ? PieceList{} : scene().people_among(scene().prompt.asked);
}

void ChoosePhase::advance(Instant now) {
  const auto take_bots_answer = [&] {
    const auto* const ideas =
        awaited().empty() ? scene().advice.ideas(scene().prompt.asked.front()) : nullptr;
    if (ideas != nullptr) {
      finish({ideas->front().answer});
    }
  };
  take_bots_answer();
  if (!outcome() && is_time_up(now)) {
    scene().unanswered += awaited().empty() ? 0 : 1;
    skip(now);
    take_bots_answer();
  }
}

Status ChoosePhase::answer(PieceId piece, int choice, const Path& after, Instant /*now*/) {
  return may_answer(piece) ? finish_with(piece, choice, after) : Error{ErrorCode::not_asked};
}

void ChoosePhase::skip(Instant now) {
  if (scene().prompt.manner != Manner::by_hands) {
    finish();
    return;
  }
  is_forfeit_ = true;
  restart_timer(now, std::nullopt);
}

}  // namespace livingboard
