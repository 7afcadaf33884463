#include "room/phases/phase.hpp"

#include <algorithm>

namespace livingboard {

Phase::Phase(Scene& scene, const Wait& wait, Instant now)
    : scene_(scene), wait_(wait), is_recording_(concerns_recorded()), timer_{now, allowance()} {}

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

Status Phase::withdraw(PieceId /*piece*/) {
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

void Phase::follow_holders(Instant now) {
  if (is_recording_ != concerns_recorded()) {
    is_recording_ = !is_recording_;
    retime(now);
  }
}

void Phase::restart_timer(Instant now, Allowance time) {
  timer_ = {now, time};
  is_overtime_ = false;
}

bool Phase::is_time_up(Instant now) {
  if (is_due(timer_.end(), now)) {
    timer_.extend(begin_overtime().value_or(Duration{0}));
  }
  return is_due(timer_.end(), now) || (is_overtime_ && !awaits_one_who_needs_time());
}

std::optional<Duration> Phase::begin_overtime() {
  if (is_overtime_ || !awaits_one_who_needs_time()) {
    return std::nullopt;
  }
  is_overtime_ = true;
  // It is the same at any pace.
  return std::chrono::seconds{scene_.settings.times.number(patience_wait.id)};
}

Status Phase::finish_with(PieceId piece, int choice, const Path& after) {
  const Choices choices = scene_.game->choices_after(piece, after);
  if (choice >= std::ssize(choices)) {
    return Error{ErrorCode::illegal_choice};
  }
  finish({{piece, choices[choice]}});
  return Done{};
}

bool Phase::concerns_recorded() const {
  return !scene_.recorded_among(is_walk() ? scene_.game->board().pieces() : scene_.prompt.asked)
              .empty();
}

Allowance Phase::allowance() const {
  // The referee has to watch the floor and then tap, which no time limit should hurry.
  const bool awaits_referee = is_recording_ && (is_walk() || !is_hidden(scene_.prompt.manner));
  return awaits_referee ? std::nullopt : scene_.settings.allowance(wait_);
}

bool Phase::awaits_one_who_needs_time() const {
  return std::ranges::any_of(awaited(), [&](PieceId piece) { return scene_.needs_time(piece); });
}

}  // namespace livingboard
