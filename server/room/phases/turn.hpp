#pragma once

#include "room/phases/phase.hpp"
#include "room/phases/show_of_hands.hpp"

namespace livingboard {

/// A side's turn: the show of hands, with the bots' part in it, and then the move.
class TurnPhase final : public Phase {
 public:
  TurnPhase(Scene& scene, Instant now);

  PhaseView view() const override;
  PieceView view_of(PieceId piece) const override;
  bool asks(PieceId piece) const override {
    return contains(view().asked, piece) || is_recordable(piece);
  }
  PieceList awaited() const override;

  Deadline deadline() const override;
  void advance(Instant now) override;

  Status answer(PieceId piece, int choice, const Path& after, Instant now) override;
  Status hand(PieceId piece, bool up, Instant now) override;
  Status give_back(PieceId piece, Instant now) override;

  void skip(Instant now) override;
  Status extend(Duration more) override;
  Status give_floor(PieceId piece, Instant now) override;
  void retime(Instant now) override;
  void forget(PieceId piece, Instant now) override;

 private:
  bool is_open() const { return !show_.floor() && !show_.is_forfeit(); }
  /// The referee may record its move at any moment, whoever has the floor.
  bool is_recordable(PieceId piece) const;
  /// When a bot stops waiting for a person's hand; empty if none is waiting.
  Deadline end_of_patience() const;
  const std::vector<Idea>* ideas() const;
  PieceId volunteer() const;

  void let_time_run(Instant now);
  void let_bots_raise_hands(Instant now);
  void let_bots_move();

  ShowOfHands show_;
  /// The play clock when the phase last advanced.
  Instant now_;
};

}  // namespace livingboard
