#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/rules.hpp"
#include "ports/store.hpp"
#include "protocol/vocabulary.hpp"

namespace livingboard {

/// What a step of the history was for: first the questions, then the start and the referee's acts.
enum class Cause : std::uint8_t {
  move,
  tag,
  extra,
  orders,
  pick,
  place,
  place_back,
  start,
  undo,
  correction,
  end,
  substitution,
  hand_over,
  rename,
};

constexpr auto names_of(Cause /*unused*/) {
  return name_list("move", "tag", "extra", "orders", "pick", "place", "place_back", "start", "undo",
                   "correction", "end", "substitution", "hand_over", "rename");
}

struct Step {
  int index = 0;
  Cause cause = Cause::start;
  Events events;
  /// Set for a change of who plays a piece, which leaves the game and its prompt as they are.
  std::optional<PieceId> piece;
  int undone = 0;
};

struct Tally {
  int tags = 0;
  int jumps = 0;
};

struct Instruction {
  Event event;
  /// Below 0 for a piece that has been told nothing yet.
  int step = -1;
};

/// One game in a room, with its history. Each change makes one step, and the history only grows: an
/// undo is a step too. A change takes the id for the prompt that it opens, and if it fails changes
/// nothing.
class Match {
 public:
  Match(const Rules& rules, Options options, Opening opening, PromptId prompt);
  /// From all of a game's steps. Fails with `unreadable_room`.
  static Result<Match> load(const Rules& rules, Options options, std::span<const StepRecord> steps);

  const Rules& rules() const { return *rules_; }
  const Options& options() const { return options_; }
  const Game& game() const { return *game_; }
  PromptId prompt() const { return prompt_; }
  const Step& last_step() const { return last_step_; }
  const Tally& tally(PieceId piece) const { return tallies_[piece]; }
  int undoable() const { return static_cast<int>(checkpoints_.size()) - 1; }

  /// The last thing that `piece` was told.
  const Instruction& instruction(PieceId piece) const { return instructions_.at(to_number(piece)); }
  /// Whether that was in the step that opened the prompt, or since.
  bool has_new_instruction(PieceId piece) const { return instruction(piece).step >= opened_at_; }

  /// What it takes to play on from the last step.
  const std::string& checkpoint() const { return checkpoint_; }

  Status play(std::span<const Answer> answers, PromptId next);
  Status correct(const Correction& correction, PromptId next);
  Status undo(int steps, PromptId next);
  void stop(PromptId next);
  /// Notes that someone else, or another device, now plays `piece`.
  void note(Cause cause, PieceId piece);

 private:
  Match(const Rules& rules, Options options) : rules_(&rules), options_(std::move(options)) {}

  Status restore(std::string_view checkpoint);
  void add_step(Step step, PromptId next);
  void remember(Step step);

  const Rules* rules_;
  Options options_;
  std::unique_ptr<Game> game_;
  PerPiece<Tally> tallies_;
  PromptId prompt_{};
  std::string checkpoint_;

  Step last_step_{.index = -1};
  int opened_at_ = 0;
  std::vector<Instruction> instructions_;
  /// From the start to now, less what was undone.
  std::vector<std::string> checkpoints_;
};

}  // namespace livingboard
