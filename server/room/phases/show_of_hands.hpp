#pragma once

#include <functional>
#include <optional>

#include "board/piece.hpp"
#include "common/timer.hpp"

namespace livingboard {

struct HandTimes {
  /// From the first hand until a lone hand has the floor.
  Allowance settle;
  /// From then until the earliest of several hands has it.
  Allowance contest;
  Allowance first_hand;
  Allowance floor;
  Allowance turn;
};

/// Settles which of a side's pieces moves this turn. It decides who and when, never the move.
class ShowOfHands {
 public:
  /// Names a piece to take the floor when no hand went up.
  using Volunteer = std::function<PieceId()>;

  /// `movers` are the pieces with a legal move; there is at least one.
  ShowOfHands(PieceList movers, const HandTimes& times, Instant now);

  const PieceList& movers() const { return movers_; }
  /// Earliest first.
  const PieceList& hands() const { return hands_; }
  std::optional<PieceId> floor() const { return floor_; }
  /// The side has had its time, and a bot must pick the move.
  bool is_forfeit() const { return stage_ == Stage::forfeit; }
  bool can_give_back() const { return floor_ && movers_.size() > 1; }

  /// Whichever runs out first: the wait that is under way, or the whole turn.
  Timer timer() const;

  /// These two need a mover, and nobody on the floor.
  void raise(PieceId piece, Instant now);
  void lower(PieceId piece, Instant now);

  void give_floor(PieceId piece, Instant now);
  void give_back(Instant now) { begin(now); }

  /// Goes on as the rules say when `timer()` has run out.
  void expire(Instant now, const Volunteer& volunteer);
  /// Goes on at once to the floor, or past it.
  void skip(Instant now, const Volunteer& volunteer);
  void extend(Duration more);

 private:
  enum class Stage : std::uint8_t { no_hand, settling, contest, floor, forfeit };

  void begin(Instant now);
  void enter(Stage stage, Allowance time, Instant now);
  void forfeit(Instant now) { enter(Stage::forfeit, std::nullopt, now); }

  PieceList movers_;
  HandTimes times_;
  Timer turn_;
  Timer wait_;
  Stage stage_ = Stage::no_hand;
  PieceList hands_;
  std::optional<PieceId> floor_;
  bool floor_lapsed_before_ = false;
};

}  // namespace livingboard
