#include "ports/budget.hpp"

#include <algorithm>
#include <utility>

namespace livingboard {

Budget::~Budget() {
  while (!holders_.empty()) {
    holders_.front()->clear();
  }
}

void Budget::reserve(std::size_t bytes) {
  used_ = used_ - std::exchange(reserved_, bytes) + bytes;
  make_room();
}

void Budget::make_room() {
  while (used_ > limit_ && !holders_.empty()) {
    // Half the average: someone always holds that much, and a phone with one message seldom does.
    const std::size_t much = (used_ - reserved_) / holders_.size() / 2;
    const auto holds_much = [much](const Account* account) { return account->held() >= much; };
    (*std::ranges::find_if(holders_, holds_much))->cut_off();
  }
}

Budget::Account::Account(Budget& budget, std::size_t limit, std::function<void()> cut_off)
    : budget_(budget), limit_(limit), cut_off_(std::move(cut_off)) {}

bool Budget::Account::add(std::size_t bytes) {
  if (bytes == 0) {
    return true;
  }
  if (held_ == 0) {
    first_ = bytes;
  }
  const std::size_t wanted = held_ + bytes;
  if (wanted > first_ + limit_ || wanted + budget_.reserved_ > budget_.limit_) {
    cut_off();
    return false;
  }
  if (held_ == 0) {
    place_ = budget_.holders_.insert(budget_.holders_.end(), this);
  }
  held_ = wanted;
  budget_.used_ += bytes;
  budget_.make_room();
  return held_ > 0;
}

void Budget::Account::remove(std::size_t bytes) {
  if (held_ == 0) {
    return;
  }
  bytes = std::min(bytes, held_);
  held_ -= bytes;
  budget_.used_ -= bytes;
  if (held_ == 0) {
    budget_.holders_.erase(place_);
  }
}

void Budget::Account::cut_off() {
  clear();
  cut_off_();
}

}  // namespace livingboard
