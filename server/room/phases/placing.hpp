#pragma once

#include "room/phases/simple.hpp"

namespace livingboard {

/// Each side shares out its starting squares, unseen by the other. A player takes a square by
/// trading with the teammate who has it, and then locks in by tapping ready.
///
/// This is the only place where a placing is kept before the reveal. It leaves by `view_of`, to its
/// own side, and by `outcome`.
class PlacingPhase final : public ReadyPhase {
 public:
  PlacingPhase(Scene& scene, Instant now);

  PhaseView view() const override { return {PhaseKind::placing, timer()}; }
  PieceView view_of(PieceId piece) const override;

  Status answer(PieceId piece, int choice, const Path& after, Instant now) override;

  /// Reveals the placing as it stands.
  void skip(Instant now) override;
  /// The whole side begins again, so that whoever takes over a seat learns nothing of its placing.
  void forget(PieceId piece, Instant now) override;

 private:
  Side side_of(PieceId piece) const { return scene().game->board()[piece].side; }
  /// People in order, and the bots shuffled among the squares that are left.
  void line_up(Side side);

  PerSide<PieceList> teams_;
  PerSide<Choices> choices_;
  /// Each is the id of a choice.
  PerPiece<int> taken_;
};

}  // namespace livingboard
