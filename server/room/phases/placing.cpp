#include "room/phases/placing.hpp"

#include <algorithm>
#include <utility>

namespace livingboard {

PlacingPhase::PlacingPhase(Scene& scene, Instant now) : ReadyPhase(scene, scene.prompt.wait, now) {
  for (const PieceId piece : scene.prompt.asked) {
    teams_[side_of(piece)].push_back(piece);
  }
  for (const Side side : both_sides) {
    choices_[side] = scene.game->choices(teams_[side].front());
    line_up(side);
  }
}

PieceView PlacingPhase::view_of(PieceId piece) const {
  const Side side = side_of(piece);
  PieceView view{.has_choices = true, .pending = taken_[piece], .ready = has_answered(piece)};
  for (const PieceId mate : teams_[side]) {
    view.placing.push_back({mate, choices_[side][taken_[mate]].path.front(), has_answered(mate)});
  }
  return view;
}

Status PlacingPhase::answer(PieceId piece, int choice, const Path& /*after*/, Instant /*now*/) {
  const PieceList& team = teams_[side_of(piece)];
  const auto owner = std::ranges::find(team, choice, [&](PieceId mate) { return taken_[mate]; });
  if (owner != team.end() && *owner == piece) {
    return Done{};
  }
  if (has_answered(piece)) {
    return Error{ErrorCode::orders_closed};
  }
  if (owner == team.end() || has_answered(*owner)) {
    return Error{ErrorCode::illegal_choice};
  }
  std::swap(taken_[piece], taken_[*owner]);
  return Done{};
}

void PlacingPhase::skip(Instant /*now*/) {
  std::vector<Answer> answers;
  for (const PieceId piece : scene().prompt.asked) {
    answers.push_back({piece, choices_[side_of(piece)][taken_[piece]]});
  }
  finish(std::move(answers));
}

void PlacingPhase::forget(PieceId piece, Instant now) {
  for (const PieceId mate : teams_[side_of(piece)]) {
    ReadyPhase::forget(mate, now);
  }
  line_up(side_of(piece));
}

void PlacingPhase::line_up(Side side) {
  PieceList bots;
  std::vector<int> left_to_bots;
  int choice = 0;
  for (const PieceId piece : teams_[side]) {
    taken_[piece] = choice++;
    if (scene().is_bot(piece)) {
      bots.push_back(piece);
      left_to_bots.push_back(taken_[piece]);
    }
  }
  scene().random.shuffle(left_to_bots);
  for (std::size_t index = 0; index < bots.size(); ++index) {
    taken_[bots[index]] = left_to_bots[index];
  }
}

}  // namespace livingboard
