#pragma once

#include "room/phases/phase.hpp"

namespace livingboard {

/// A simultaneous round: hidden orders, the countdown, and the moment to point. That moment lasts
/// while the referee records the arms of those who have no screen.
///
/// This is the only place where an order is kept before the reveal. It leaves by `view_of`, to its
/// own piece, and by `outcome`.
class OrdersPhase final : public Phase {
 public:
  OrdersPhase(Scene& scene, Instant now);

  PhaseView view() const override { return {stage_, timer()}; }
  PieceView view_of(PieceId piece) const override;
  PieceList awaited() const override;
  bool has_answered(PieceId piece) const override { return orders_[piece].has_value(); }
  PieceList lost_orders() const override;

  Deadline deadline() const override;
  void advance(Instant now) override;

  Status answer(PieceId piece, int choice, const Path& after, Instant now) override;
  Status order(const PieceList& pieces, std::span<const command::Order> orders,
               Instant now) override;
  Status count(PieceId piece, Instant now) override;
  Status withdraw(PieceId piece) override;

  void skip(Instant now) override { next_stage(now); }
  Status extend(Duration more) override;
  void retime(Instant now) override;
  void forget(PieceId piece, Instant now) override;

 private:
  /// Whether the count should wait for this piece's order.
  bool is_missing(PieceId piece) const;
  bool all_are_in() const;
  /// Whether a person stands as the piece that starts the count.
  bool has_caller() const;
  bool can_count() const;
  /// It is for people who point.
  bool has_countdown() const;
  bool is_closed(Instant now) const;
  /// An order that a restart has lost may come once more.
  bool is_open_to(PieceId piece, Instant now) const;
  Allowance time_to_point() const;
  /// For the device with the most seats to answer for.
  Duration extra_time() const;
  void start_timers(Instant now);
  void take_bots_orders();
  void next_stage(Instant now);

  PhaseKind stage_ = PhaseKind::orders;
  /// Each is the id of a choice.
  PerPiece<std::optional<int>> orders_;
  PerPiece<int> choice_counts_;
  /// Until It may count without all orders, or a count of recorded players may begin.
  Timer grace_;
  bool grace_is_over_ = false;
  /// Spares each order a look at every seat.
  bool may_await_bots_ = true;
};

}  // namespace livingboard
