#include "hub/throttle.hpp"

#include <algorithm>

namespace livingboard {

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

bool Bucket::take(int per_second, int burst, Instant now) {
  constexpr std::int64_t message = 1'000;
  if (debt_ > 0) {
    debt_ = std::max<std::int64_t>(0, debt_ - ((now - updated_).count() * per_second));
  }
  updated_ = now;
  if (debt_ + message > burst * message) {
    return false;
  }
  debt_ += message;
  return true;
}

}  // namespace livingboard
