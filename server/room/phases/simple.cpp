#include "room/phases/simple.hpp"

#include <algorithm>

namespace livingboard {

void WalkPhase::advance(Instant now) {
  if (is_due(deadline(), now)) {
    finish();
  }
}

PieceList ReadyPhase::awaited() const {
  return those_of(scene().people_among(scene().prompt.asked),
                  [&](PieceId piece) { return !has_answered(piece); });
}

void ReadyPhase::advance(Instant now) {
  if (awaited().empty()) {
    skip(now);
  } else if (is_due(deadline(), now)) {
    scene().unanswered += ready_.empty() ? 1 : 0;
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
  if (!outcome() && is_due(deadline(), now)) {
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
  timer() = {now, std::nullopt};
}

}  // namespace livingboard
