#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <unordered_map>

#include "common/time.hpp"

namespace livingboard {

/// Lets each address do something so many times in any minute.
class Throttle {
 public:
  explicit Throttle(int per_minute) : per_minute_(per_minute) {}

  bool is_spent(const std::string& address, Instant now);
  void count(const std::string& address, Instant now);

 private:
  void forget_old(Instant now);

  struct Use {
    Instant time;
    std::string address;
  };

  int per_minute_;
  std::deque<Use> uses_;
  std::unordered_map<std::string, int> counts_;
};

struct Rate {
  int per_second = 0;
  int burst = 0;
};

/// Lets messages through at a steady rate, with bursts.
class Bucket {
 public:
  /// For one more message.
  bool has_room(Rate rate, Instant now) const;
  void add(std::size_t messages, Rate rate, Instant now);

 private:
  std::int64_t debt_at(Rate rate, Instant now) const;

  /// What was taken and has not yet drained, in thousandths of a message.
  std::int64_t debt_ = 0;
  Instant updated_;
};

}  // namespace livingboard
