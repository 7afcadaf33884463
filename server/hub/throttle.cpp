#include "hub/throttle.hpp"

#include <algorithm>

namespace livingboard {
namespace {

constexpr std::int64_t one_message = 1'000;

}  // namespace

bool Throttle::is_spent(const std::string& address, Instant now) {
  forget_old(now);
  const auto found = counts_.find(address);
  return (found == counts_.end() ? 0 : found->second) >= per_minute_;
}

void Throttle::count(const std::string& address, Instant now) {
  uses_.push_back({now, address});
  ++counts_[address];
}

void Throttle::forget_old(Instant now) {
  while (!uses_.empty() && uses_.front().time + std::chrono::minutes{1} <= now) {
    if (const auto found = counts_.find(uses_.front().address); --found->second == 0) {
      counts_.erase(found);
    }
    uses_.pop_front();
  }
}

bool Bucket::has_room(Rate rate, Instant now) const {
  return debt_at(rate, now) + one_message <= rate.burst * one_message;
}

void Bucket::add(std::size_t messages, Rate rate, Instant now) {
  debt_ = debt_at(rate, now) + (static_cast<std::int64_t>(messages) * one_message);
  updated_ = now;
}

std::int64_t Bucket::debt_at(Rate rate, Instant now) const {
  return debt_ == 0
             ? 0
             : std::max<std::int64_t>(0, debt_ - ((now - updated_).count() * rate.per_second));
}

}  // namespace livingboard
