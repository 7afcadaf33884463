#include "net/loop/patrol.hpp"

#include "common/fault.hpp"

namespace livingboard {

Patrol::Patrol(Loop& loop, Duration period)
    : period_(period), alarm_(loop, [this] { make_round(); }) {}

void Patrol::add(Patrolled& connection) {
  connections_.push_back(connection);
  if (!is_awake_) {
    is_awake_ = true;
    alarm_.set_after(period_);
  }
}

void Patrol::wind_down() {
  for (Patrolled& connection : connections_) {
    connection.wind_down();
  }
}

void Patrol::make_round() {
  const Instant now = steady_now();
  is_awake_ = !connections_.empty();
  if (is_awake_) {
    alarm_.set(now + period_);
  }
  for (Patrolled& connection : connections_) {
    contain_faults([&] { connection.check(now); });
  }
}

}  // namespace livingboard
