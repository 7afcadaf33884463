#include "room/phases/simple.hpp"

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

Status ReadyPhase::ready(PieceId piece) {
  if (!contains(scene().prompt.asked, piece)) {
    return Error{ErrorCode::not_asked};
  }
  if (!has_answered(piece)) {
    ready_.push_back(piece);
  }
  return Done{};
}

void ChoosePhase::advance(Instant now) {
  const bool is_bot = scene().is_bot(chooser());
  if (const auto* ideas = is_bot ? scene().advice.ideas(chooser()) : nullptr) {
    finish({ideas->front().answer});
  } else if (is_due(deadline(), now)) {
    scene().unanswered += is_bot ? 0 : 1;
    finish();
  }
}

Status ChoosePhase::answer(PieceId piece, int choice, const Path& after, Instant /*now*/) {
  if (piece != chooser()) {
    return Error{ErrorCode::not_asked};
  }
  return finish_with(piece, choice, after);
}

}  // namespace livingboard
