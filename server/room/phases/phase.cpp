#include "room/phases/phase.hpp"

namespace livingboard {

Phase::Phase(Scene& scene, const Wait& wait, Instant now)
    : scene_(scene), wait_(wait), timer_{now, scene.settings.allowance(wait)} {}

Status Phase::answer(PieceId /*piece*/, int /*choice*/, const Path& /*after*/, Instant /*now*/) {
  return Error{ErrorCode::not_now};
}

Status Phase::hand(PieceId /*piece*/, bool /*up*/, Instant /*now*/) {
  return Error{ErrorCode::not_now};
}

Status Phase::give_back(PieceId /*piece*/, Instant /*now*/) {
  return Error{ErrorCode::not_now};
}

Status Phase::count(PieceId /*piece*/, Instant /*now*/) {
  return Error{ErrorCode::not_now};
}

Status Phase::order(const PieceList& /*pieces*/, std::span<const command::Order> /*orders*/,
                    Instant /*now*/) {
  return Error{ErrorCode::not_now};
}

Status Phase::ready(const PieceList& /*pieces*/) {
  return Error{ErrorCode::not_now};
}

Status Phase::give_floor(PieceId /*piece*/, Instant /*now*/) {
  return Error{ErrorCode::not_now};
}

Status Phase::extend(Duration more) {
  if (!timer_.length) {
    return Error{ErrorCode::not_now};
  }
  timer_.extend(more);
  return Done{};
}

Status Phase::finish_with(PieceId piece, int choice, const Path& after) {
  const Choices choices = scene_.game->choices_after(piece, after);
  if (choice >= std::ssize(choices)) {
    return Error{ErrorCode::illegal_choice};
  }
  finish({{piece, choices[choice]}});
  return Done{};
}

}  // namespace livingboard
