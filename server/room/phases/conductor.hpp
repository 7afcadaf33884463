#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "room/phases/phase.hpp"

namespace livingboard {

/// Puts a game's prompt to the people and bots behind its pieces, one phase after another: the
/// walk, once the call to be ready, and then the question itself. It keeps the play clock.
class Conductor {
 public:
  /// `settings` must outlive this.
  Conductor(const Settings& settings, std::uint64_t seed) : scene_{settings, Random{seed}} {}

  /// The next prompt belongs to a new game, whose first simultaneous round calls everyone awake.
  void new_game();
  /// Takes up the prompt of `game`, if it has one. Call this after every change to the game, and
  /// before the game is destroyed unless `close` is called.
  void open(const Game& game, bool walk_first, Instant now);
  void close() { phase_.reset(); }
  void recast(const Cast& cast) { scene_.cast = cast; }

  /// Null while no prompt is open.
  Phase* phase() { return phase_.get(); }
  const Phase* phase() const { return phase_.get(); }
  const Prompt& prompt() const { return scene_.prompt; }
  Advice& advice() { return scene_.advice; }

  /// Does what is due. Once it gives the answers, the game must play them, and `open` follow.
  std::optional<std::vector<Answer>> advance(Instant now);
  /// When `advance` next has something to do, on the outside clock.
  Deadline deadline() const;

  /// What the play clock, by which the phases go, shows at `now`.
  Instant play_time(Instant now) const { return frozen_at_.value_or(now) - time_frozen_; }
  void freeze(Instant now) { frozen_at_ = frozen_at_.value_or(now); }
  void thaw(Instant now);

  /// A person has answered, or the referee has vouched for them.
  void note_attention() { scene_.unanswered = 0; }
  /// Whether people are still in the game, and seem to have gone.
  bool is_deserted() const;

 private:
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
