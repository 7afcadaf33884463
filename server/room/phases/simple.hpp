#pragma once

// The phases that have one stage and one time.

#include "room/phases/phase.hpp"

namespace livingboard {

/// People follow their instructions. It ends when its time is up, and those who need time have said
/// that they are there.
class WalkPhase final : public Phase {
 public:
  WalkPhase(Scene& scene, Instant now) : Phase(scene, walk_wait, now) {}

  PhaseView view() const override { return {PhaseKind::walk, timer()}; }
  PieceView view_of(PieceId piece) const override { return {.is_awaited = awaits(piece)}; }
  PieceList awaited() const override;
  void advance(Instant now) override;
  Status ready(const PieceList& pieces) override;
  /// Whoever takes over gets the whole time.
  void forget(PieceId piece, Instant now) override;

 private:
  bool awaits(PieceId piece) const;

  PieceList arrived_;
};

/// Everyone who is asked and has a screen taps ready. When all have, or the time is up, it ends as
/// by `skip`.
class ReadyPhase : public Phase {
 public:
  ReadyPhase(Scene& scene, const Wait& wait, Instant now) : Phase(scene, wait, now) {}

  PhaseView view() const override { return {PhaseKind::ready, timer()}; }
  PieceView view_of(PieceId piece) const override { return {.ready = has_answered(piece)}; }
  bool asks(PieceId piece) const override {
    return Phase::asks(piece) && !scene().is_recorded(piece);
  }
  PieceList awaited() const override;
  bool has_answered(PieceId piece) const override { return contains(ready_, piece); }
  void advance(Instant now) override;
  Status ready(const PieceList& pieces) override;
  void forget(PieceId piece, Instant /*now*/) override { remove_from(ready_, piece); }

 private:
  PieceList ready_;
};

/// One player answers alone, in the open: for its one piece, or for any of a side's that can move.
class ChoosePhase final : public Phase {
 public:
  ChoosePhase(Scene& scene, Instant now) : Phase(scene, scene.prompt.wait, now) {}

  PhaseView view() const override { return {PhaseKind::choose, timer(), scene().prompt.asked}; }
  PieceView view_of(PieceId piece) const override { return {.has_choices = may_answer(piece)}; }
  PieceList awaited() const override;
  void advance(Instant now) override;
  Status answer(PieceId piece, int choice, const Path& after, Instant now) override;
  void skip(Instant now) override;

 private:
  bool may_answer(PieceId piece) const { return !is_forfeit_ && asks(piece); }

  /// A turn cannot go without a move, so a bot picks one when the time is up.
  bool is_forfeit_ = false;
};

}  // namespace livingboard
