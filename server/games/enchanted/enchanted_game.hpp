#pragma once

#include <memory>

#include "games/enchanted/offer.hpp"
#include "games/enchanted/state.hpp"
#include "games/enchanted/variant.hpp"
#include "games/game.hpp"

namespace livingboard::enchanted {

inline constexpr Wait pick_wait{"pick", 30};
inline constexpr Wait lock_in_wait{"lock_in", 90};
inline constexpr Wait place_back_wait{"place_back", 15};

/// The course of a game: its set-up, one turn after another, and its end. If the referee ends it,
/// the side that leads wins.
class EnchantedGame final : public Game {
 public:
  /// `state` must use the variant's deck.
  EnchantedGame(std::shared_ptr<const Variant> variant, State state);

  const Board& board() const override { return state_.field.board; }
  std::optional<Verdict> verdict() const override { return state_.verdict; }
  Prompt prompt() const override;
  Choices choices(PieceId piece) const override { return choices_after(piece, {}); }
  Choices choices_after(PieceId piece, const Path& taps) const override;
  Result<Events> play(std::span<const Answer> answers) override;
  Result<Events> correct(const Correction& correction) override;
  void stop(Ending ending) override;
  void end_with(Verdict verdict) override { state_.verdict = verdict; }
  void describe(JsonWriter& json) const override;
  void confide(JsonWriter& json, PieceId piece) const override;
  void write_choices(JsonWriter& json, PieceId piece, const Path& taps,
                     Listing listing) const override;
  void save(JsonWriter& json) const override;
  std::unique_ptr<Game> clone() const override;
  std::unique_ptr<Game> seen_by(PieceId piece, std::uint64_t seed) const override;
  int advantage(Side side) const override;
  int appraise(Side side) const override;
  bool is_settled() const override { return bound_.empty(); }

 private:
  Actions actions(PieceId piece, Inquiry& inquiry) const;
  Offer offer(PieceId piece, const Path& taps) const;
  Events carry_out(const Action& action);
  /// Asks for a pawn to be placed back, or else passes the turn.
  void go_on(PieceId actor, Events& events);
  /// Brings back the side's pawns that have sat out, and then opens its turn.
  void begin_turn(Events& events);
  /// Works out who may act, or ends the game. It moves nobody, so it also serves a loaded game.
  void open_turn();
  /// Writes by piece the powers for which `is_known` holds.
  template <class Test>
  void write_powers(JsonWriter& json, const Test& is_known) const;

  std::shared_ptr<const Variant> variant_;
  State state_;
  // Worked out once a turn. Empty unless an action is awaited.
  PieceList resting_;
  PieceList bound_;
};

}  // namespace livingboard::enchanted
