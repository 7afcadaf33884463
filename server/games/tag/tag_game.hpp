#pragma once

#include <utility>

#include "games/game.hpp"
#include "games/tag/state.hpp"

namespace livingboard::tag {

inline constexpr Wait tag_wait{"tag", 10};
inline constexpr Wait extra_wait{"extra", 15};

/// Tag Checkers behind the Game interface. It checks answers, and leaves the rules to flow.hpp.
///
/// Where the rules are silent: a stage-one loss or draw comes before any tag, a game that the
/// referee ends in stage one is drawn, and a piece that the referee takes off does not return.
class TagGame final : public Game {
 public:
  explicit TagGame(State state) : state_(std::move(state)) {}

  const State& state() const { return state_; }

  const Board& board() const override { return state_.board; }
  std::optional<Verdict> verdict() const override { return state_.verdict; }
  Prompt prompt() const override;
  Choices choices(PieceId piece) const override;
  Result<Events> play(std::span<const Answer> answers) override;
  Result<Events> correct(const Correction& correction) override;
  void stop(Ending ending) override;
  void end_with(Verdict verdict) override { state_.verdict = verdict; }
  void describe(JsonWriter& json) const override;
  void save(JsonWriter& json) const override;
  std::unique_ptr<Game> clone() const override;
  std::unique_ptr<Game> seen_by(PieceId piece, std::uint64_t seed) const override;
  int advantage(Side side) const override;
  int appraise(Side side) const override;
  bool is_settled() const override;
  bool is_obvious(const Choice& choice) const override { return choice.kind == ChoiceKind::tag; }

 private:
  void annotate(JsonWriter& json, PieceId piece, const Choice& choice) const override;
  /// What counts when the one who was asked gives no answer in time.
  Choice default_choice();

  State state_;
};

}  // namespace livingboard::tag
