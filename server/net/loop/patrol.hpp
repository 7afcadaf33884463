#pragma once

#include <boost/intrusive/list.hpp>

#include "net/loop/loop.hpp"

namespace livingboard {

/// A connection with time limits. It leaves its patrol by being destroyed, which neither of these
/// calls may do.
class Patrolled : public boost::intrusive::list_base_hook<
                      boost::intrusive::link_mode<boost::intrusive::auto_unlink>> {
 public:
  virtual ~Patrolled() = default;

  /// Acts on whichever of its limits have run out.
  virtual void check(Instant now) = 0;
  /// The server is stopping: finish what is being sent, and take nothing new.
  virtual void wind_down() = 0;
};

/// Visits every connection now and then. One timer for all costs far less than one for each read
/// and write, at the price that a limit is enforced up to one period late.
class Patrol {
 public:
  Patrol(Loop& loop, Duration period);

  void add(Patrolled& connection);
  void wind_down();
  bool empty() const { return connections_.empty(); }

 private:
  void make_round();

  boost::intrusive::list<Patrolled, boost::intrusive::constant_time_size<false>> connections_;
  Duration period_;
  Alarm alarm_;
  bool is_awake_ = false;
};

}  // namespace livingboard
