#pragma once

#include <deque>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "match/credits.hpp"
#include "match/frames.hpp"
#include "ports/store.hpp"

namespace livingboard {

/// A game that reaches this many steps is ended as `too_long`.
inline constexpr int max_steps = 10'000;

struct Instruction {
  Event event;
  /// Below 0 for a piece that has been told nothing yet.
  int step = -1;
};

/// Who plays a piece from now on.
struct Recast {
  PieceId piece{};
  Player player;
};

/// One game, with its players and its recent history. Each change queues one step, and the history
/// only grows: an undo is a step too. A change takes the id for the prompt that it opens, and if it
/// fails changes nothing.
class Match {
 public:
  using Frames = std::vector<std::shared_ptr<const Frame>>;

  /// What a match is, before any step.
  struct Terms {
    const Rules* rules;
    Options options;
    /// Counts the games of its room or file.
    int number;
    Credits credits;
  };

  Match(Terms terms, Opening opening, PromptId prompt);
  /// From at least the last `recent_steps` of a game. Fails with `unreadable_room`.
  static Result<Match> load(Terms terms, std::span<const StepRecord> steps);

  const Rules& rules() const { return *terms_.rules; }
  const Options& options() const { return terms_.options; }
  const Credits& credits() const { return terms_.credits; }
  const Game& game() const { return *game_; }
  PromptId prompt() const { return prompt_; }
  const Frame& latest() const { return *latest_; }
  int undoable() const;
  /// How many steps to undo for `side` to be asked its last question again. It is 0 if that is out
  /// of reach, or would take back a secret set-up.
  int steps_back_to(Side side) const;

  /// Whether every step that can be undone leads to a game of the same pieces. Only a match from
  /// outside can fail this.
  bool has_sound_history() const;

  /// The last thing that `piece` was told, and the last that was not to stay.
  const Instruction& instruction(PieceId piece) const { return told_.at(to_number(piece)).last; }
  const Instruction& last_move(PieceId piece) const { return told_.at(to_number(piece)).move; }
  /// Whether it was told something in the step that opened the prompt, or since.
  bool has_new_instruction(PieceId piece) const { return instruction(piece).step >= opened_at_; }

  Status play(std::span<const Answer> answers, PromptId next);
  Status correct(const Correction& correction, PromptId next);
  Status undo(int steps, PromptId next);
  void stop(Ending ending, PromptId next);
  void end_with(Verdict verdict, PromptId next);
  /// Notes that pieces have other players, or that their player has another device or name. The
  /// step names the first.
  void note(Act act, std::span<const Recast> pieces);

  bool has_new_frames() const { return !queue_.empty(); }
  /// Those of the steps since the last call.
  Frames take_frames() { return std::exchange(queue_, {}); }

 private:
  struct Told {
    Instruction last;
    Instruction move;
  };

  struct Checkpoint {
    int step = 0;
    std::string json;
  };

  explicit Match(Terms terms) : terms_(std::move(terms)) {}

  Status restore(std::string_view checkpoint);
  std::string checkpoint() const;
  void open_prompt(Step step, PromptId next);
  void add(Step step);
  void remember(const Step& step, std::string checkpoint);
  void make_frame(Step step);
  std::string position_json() const;
  std::string players_json() const;

  Terms terms_;
  std::unique_ptr<Game> game_;
  PerPiece<Tally> tallies_;
  PromptId prompt_{};

  int next_index_ = 0;
  int opened_at_ = 0;
  std::vector<Told> told_;
  /// Of the recent steps, less what was undone. The last is where the game stands.
  std::deque<Checkpoint> checkpoints_;
  std::shared_ptr<const Frame> latest_;
  Frames queue_;
};

}  // namespace livingboard
