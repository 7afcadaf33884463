#pragma once

#include <memory>
#include <optional>

#include "room/phases/phase.hpp"

namespace livingboard {

/// Puts a game's prompt to the people and bots behind its pieces, one phase after another: the
/// walk, once the call to be ready, and then the question itself. It keeps the play clock.
class Conductor {
 public:
  /// `state` must outlive this.
  Conductor(const RoomState& state, std::uint64_t seed)
      : scene_{state.settings, state.roster, state.devices, Random{seed}} {}

  /// The next prompt belongs to a new game, whose first simultaneous round calls everyone awake.
  void new_game();
  /// Takes up the prompt of `game`, if it has one. Call this after every change to the game.
  void open(const Game& game, bool walk_first, Instant now);
  /// The same for a game that was stored.
  void reopen(const RoomState& state, Instant now);

  /// Null while no prompt is open.
  Phase* phase() { return phase_.get(); }
  const Phase* phase() const { return phase_.get(); }
  const Prompt& prompt() const { return scene_.prompt; }
  Advice& advice() { return scene_.advice; }
  bool is_walking() const { return phase_ && phase_->is_walk(); }
  /// Whether a round that the referee records has come to its count.
  bool is_pointing() const;

  /// Does what is due.
  void advance(Instant now);
  /// When `advance` next has something to do, on the outside clock.
  Deadline deadline() const;
  /// Whether the phase has its outcome, which the game must play.
  bool has_answers() const { return phase_ && !is_prelude_ && phase_->outcome(); }

  /// What the play clock, by which the phases go, shows at `now`.
  Instant play_time(Instant now) const { return frozen_at_.value_or(now) - time_frozen_; }
  void freeze(Instant now) { frozen_at_ = frozen_at_.value_or(now); }
  void thaw(Instant now);

  /// A person has answered, or the referee has vouched for them.
  void note_attention() { scene_.unanswered = 0; }
  /// Whether people are still in the game, and seem to have gone.
  bool is_deserted() const;

 private:
  void take_up(const Game& game, bool walk_first, Instant now);
  void ask(Instant time);

  Scene scene_;
  std::unique_ptr<Phase> phase_;
  /// The phase only leads up to the question.
  bool is_prelude_ = false;
  bool must_call_ready_ = false;

  std::optional<Instant> frozen_at_;
  Duration time_frozen_{0};
};

}  // namespace livingboard
