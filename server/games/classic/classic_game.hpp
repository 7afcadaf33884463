#pragma once

#include "board/moves.hpp"
#include "games/classic/fen.hpp"
#include "games/draws.hpp"
#include "games/game.hpp"
#include "games/options.hpp"

namespace livingboard::classic {

/// English draughts, by show of hands. A game that the referee ends is drawn.
class ClassicGame final : public Game {
 public:
  ClassicGame(const Position& start, const Options& options);
  ClassicGame(JsonValue saved, const Options& options);

  const Position& position() const { return position_; }

  const Board& board() const override { return position_.board; }
  std::optional<Verdict> verdict() const override { return verdict_; }
  Prompt prompt() const override;
  Choices choices(PieceId piece) const override;
  Result<Events> play(std::span<const Answer> answers) override;
  Result<Events> correct(const Correction& correction) override;
  void stop(Ending ending) override;
  void end_with(Verdict verdict) override { verdict_ = verdict; }
  void describe(JsonWriter& json) const override;
  void save(JsonWriter& json) const override;
  std::unique_ptr<Game> clone() const override;
  std::unique_ptr<Game> seen_by(PieceId piece, std::uint64_t seed) const override;
  int advantage(Side side) const override;
  int appraise(Side side) const override;
  bool is_settled() const override { return turn().bound().empty(); }

 private:
  Turn turn() const { return {board(), position_.turn, forced_capture_}; }
  std::optional<Verdict> decided() const;

  Position position_;
  bool forced_capture_;
  /// Empty in a game that is played without them.
  std::optional<Draws> draws_;
  std::optional<Verdict> verdict_;
};

}  // namespace livingboard::classic
