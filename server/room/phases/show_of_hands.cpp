#include "room/phases/show_of_hands.hpp"

#include <utility>

namespace livingboard {

ShowOfHands::ShowOfHands(PieceList movers, const HandTimes& times, Instant now)
    : movers_(std::move(movers)), times_(times), turn_{now, times.turn} {
  begin(now);
}

Timer ShowOfHands::timer() const {
  const bool wait_ends_first = earliest(wait_.end(), turn_.end()) == wait_.end();
  return wait_ends_first || is_forfeit() ? wait_ : turn_;
}

void ShowOfHands::raise(PieceId piece, Instant now) {
  if (!contains(hands_, piece)) {
    hands_.push_back(piece);
  }
  if (stage_ == Stage::no_hand) {
    enter(Stage::settling, times_.settle, now);
  }
}

void ShowOfHands::lower(PieceId piece, Instant now) {
  if (!contains(hands_, piece)) {
    return;
  }
  remove_from(hands_, piece);
  if (hands_.empty()) {
    begin(now);
  } else if (hands_.size() == 1 && stage_ == Stage::contest) {
    give_floor(hands_.front(), now);
  }
}

void ShowOfHands::give_floor(PieceId piece, Instant now) {
  hands_.clear();
  floor_ = piece;
  enter(Stage::floor, times_.floor, now);
}

void ShowOfHands::expire(Instant now, const Volunteer& volunteer) {
  if (is_due(turn_.end(), now) || (stage_ == Stage::floor && floor_lapsed_before_)) {
    forfeit(now);
  } else if (stage_ == Stage::floor) {
    floor_lapsed_before_ = true;
    begin(now);
  } else if (stage_ == Stage::settling && hands_.size() > 1) {
    enter(Stage::contest, times_.contest, now);
  } else if (!is_forfeit()) {
    give_floor(hands_.empty() ? volunteer() : hands_.front(), now);
  }
}

void ShowOfHands::skip(Instant now, const Volunteer& volunteer) {
  if (stage_ == Stage::settling) {
    give_floor(hands_.front(), now);
  } else if (stage_ == Stage::floor && !can_give_back()) {
    forfeit(now);
  } else {
    expire(now, volunteer);
  }
}

void ShowOfHands::extend(Duration more) {
  wait_.extend(more);
  turn_.extend(more);
}

void ShowOfHands::begin(Instant now) {
  if (movers_.size() == 1) {
    give_floor(movers_.front(), now);
    return;
  }
  floor_.reset();
  enter(Stage::no_hand, times_.first_hand, now);
}

void ShowOfHands::enter(Stage stage, Allowance time, Instant now) {
  stage_ = stage;
  wait_ = {now, time};
}

}  // namespace livingboard
