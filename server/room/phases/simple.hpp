#pragma once

// The phases that have one stage and one time.

#include "room/phases/phase.hpp"

namespace livingboard {

/// People follow their instructions. It ends when its time is up.
class WalkPhase final : public Phase {
 public:
  WalkPhase(Scene& scene, Instant now) : Phase(scene, walk_wait, now) {}

  PhaseView view() const override { return {PhaseKind::walk, timer()}; }
  void advance(Instant now) override;
  /// Whoever takes over gets the whole time.
  void forget(PieceId /*piece*/, Instant now) override { retime(now); }
};

/// Everyone who is asked taps ready. When all have, or the time is up, it ends as by `skip`.
class ReadyPhase : public Phase {
 public:
  ReadyPhase(Scene& scene, const Wait& wait, Instant now) : Phase(scene, wait, now) {}

  PhaseView view() const override { return {PhaseKind::ready, timer()}; }
  PieceView view_of(PieceId piece) const override { return {.ready = has_answered(piece)}; }
  PieceList awaited() const override;
  bool has_answered(PieceId piece) const override { return contains(ready_, piece); }
  void advance(Instant now) override;
  Status ready(PieceId piece) override;
  void forget(PieceId piece, Instant /*now*/) override { remove_from(ready_, piece); }

 private:
  PieceList ready_;
};

/// One piece answers alone, in the open.
class ChoosePhase final : public Phase {
 public:
  ChoosePhase(Scene& scene, Instant now) : Phase(scene, scene.prompt.wait, now) {}

  PhaseView view() const override { return {PhaseKind::choose, timer(), {chooser()}}; }
  PieceView view_of(PieceId piece) const override { return {.has_choices = piece == chooser()}; }
  PieceList awaited() const override { return scene().people_among({chooser()}); }
  void advance(Instant now) override;
  Status answer(PieceId piece, int choice, const Path& after, Instant now) override;

 private:
  PieceId chooser() const { return scene().prompt.asked.front(); }
};

}  // namespace livingboard
