#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/timer.hpp"
#include "protocol/commands.hpp"
#include "room/phases/scene.hpp"

namespace livingboard {

/// What everyone may know of a phase.
struct PhaseView {
  PhaseKind kind = PhaseKind::walk;
  Timer timer;
  PieceList asked;
  PieceList hands;
  /// Who else could be given the move.
  PieceList movers;

  bool operator==(const PhaseView&) const = default;
};

/// Where one piece is to stand, in its side's secret placing.
struct Spot {
  PieceId piece{};
  Square square = Square::none;
  bool locked = false;

  bool operator==(const Spot&) const = default;
};

/// What only the holder of one piece may know of it.
struct PieceView {
  bool has_choices = false;
  std::optional<int> pending;
  bool can_count = false;
  bool can_give_back = false;
  bool ready = false;
  bool is_awaited = false;
  std::vector<Spot> placing;

  bool operator==(const PieceView&) const = default;
};

/// One way in which a room waits: for a walk, for hands, for orders. Its times are those of the
/// play clock, which stands still in a pause.
///
/// The acts only take note. `advance` then does whatever they, the bots or the time have made due,
/// until the phase has its `outcome`. An act that fails changes nothing.
class Phase {
 public:
  Phase(const Phase&) = delete;
  Phase& operator=(const Phase&) = delete;
  virtual ~Phase() = default;

  virtual PhaseView view() const = 0;
  virtual PieceView view_of(PieceId /*piece*/) const { return {}; }
  bool is_walk() const { return wait_ == walk_wait; }
  /// Whether it is put to `piece`, answered or not.
  virtual bool asks(PieceId piece) const {
    return !is_walk() && contains(scene_.prompt.asked, piece);
  }
  /// Whether it concerns someone whose acts the referee records.
  bool is_recording() const { return is_recording_; }
  /// Whether its time has run out, and it goes on for someone who needs more.
  bool is_overtime() const { return is_overtime_; }
  /// The people who hold things up.
  virtual PieceList awaited() const { return {}; }
  /// Whether `piece` has done its part, though never how.
  virtual bool has_answered(PieceId /*piece*/) const { return false; }

  /// The pieces whose order, if it was acknowledged, does not count if the phase ends as it is.
  virtual PieceList lost_orders() const { return {}; }

  /// When `advance` next has something to do.
  virtual Deadline deadline() const { return timer_.end(); }
  virtual void advance(Instant now) = 0;
  /// The answers for the game; none if it is to go on without.
  const std::optional<std::vector<Answer>>& outcome() const { return outcome_; }

  // A player's acts.
  virtual Status answer(PieceId piece, int choice, const Path& after, Instant now);
  virtual Status hand(PieceId piece, bool up, Instant now);
  virtual Status give_back(PieceId piece, Instant now);
  virtual Status count(PieceId piece, Instant now);
  virtual Status withdraw(PieceId piece);
  virtual Status ready(const PieceList& pieces);
  /// For all of a captain's `pieces` at once. Those without an order stay.
  virtual Status order(const PieceList& pieces, std::span<const command::Order> orders,
                       Instant now);

  // The referee's acts.
  virtual void skip(Instant /*now*/) { finish(); }
  virtual Status extend(Duration more);
  virtual Status give_floor(PieceId piece, Instant now);
  /// The settings' times have changed, and the wait begins anew.
  virtual void retime(Instant now) { restart_timer(now, allowance()); }
  /// Someone else now answers for `piece`.
  virtual void forget(PieceId /*piece*/, Instant /*now*/) {}
  /// Call when seats may have other holders. The wait begins anew if recording begins or ends.
  void follow_holders(Instant now);

 protected:
  /// `scene` must outlive the phase.
  Phase(Scene& scene, const Wait& wait, Instant now);

  Scene& scene() const { return scene_; }
  Timer& timer() { return timer_; }
  const Timer& timer() const { return timer_; }

  void restart_timer(Instant now, Allowance time);
  /// Whether the phase has had its time: the usual, and overtime while someone needs that.
  bool is_time_up(Instant now);
  /// Begins overtime, and says how much there is. That is nothing if it has begun before, or nobody
  /// who is awaited needs it.
  std::optional<Duration> begin_overtime();

  void finish(std::vector<Answer> answers = {}) { outcome_ = std::move(answers); }
  /// Finishes with the choice of that id, if the list of `piece` has one after those taps.
  Status finish_with(PieceId piece, int choice, const Path& after);

 private:
  bool concerns_recorded() const;
  Allowance allowance() const;
  bool awaits_one_who_needs_time() const;

  Scene& scene_;
  Wait wait_;
  bool is_recording_;
  bool is_overtime_ = false;
  Timer timer_;
  std::optional<std::vector<Answer>> outcome_;
};

}  // namespace livingboard
