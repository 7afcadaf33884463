#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "protocol/commands.hpp"
#include "room/answers.hpp"
#include "room/changes.hpp"
#include "room/phases/conductor.hpp"
#include "room/walks.hpp"

namespace livingboard {

/// Thinking for bots to do, on the prompt with this id.
struct BotJob {
  PromptId prompt{};
  std::vector<Puzzle> puzzles;
};

/// The ideas for each puzzle of a `BotJob`, by piece.
using Thoughts = std::vector<std::pair<PieceId, std::vector<Idea>>>;

/// A game in progress: the referee's hand in it, and the pauses. Its commands, and those of its
/// `answers`, only change the match or the phase. `advance` does all that follows from that.
class Play {
 public:
  /// A game that was running comes back paused. The references must outlive this.
  Play(RoomState& state, const RoomContext& context, Random& random, Instant now);

  const Conductor& conductor() const { return conductor_; }
  Answers& answers() { return answers_; }
  void set_time(Instant now) { now_ = now; }

  Effect act(const command::Pause& pause);
  Effect act(const command::FloorCheck& check);
  Effect act(const command::Resume& resume);
  Effect act(const command::Skip& skip);
  Effect act(const command::AddTime& add);
  Effect act(const command::GiveFloor& give);
  Effect act(const command::Undo& undo);
  Effect act(const command::Correct& correct);
  Effect act(const command::EndGame& end);

  /// Pauses a running game as a restart would, at the time that was last set.
  void interrupt();
  void advise(PromptId prompt, Thoughts thoughts);
  /// Someone who is not connected has looked at the room.
  void notice() { unattended_steps_ = 0; }

  /// Follows up `changes`, adds to them, and makes the next step if it is due. Says whether another
  /// is due, once these have gone out.
  bool advance(Changes& changes);
  Deadline deadline() const;
  std::optional<BotJob> take_bot_job();

 private:
  Status check_step(std::optional<int> quoted) const;

  void play_answers(Changes& changes);
  void follow_up(Changes& changes);
  void run_clock();
  void follow_clock(Changes& changes, bool has_stepped);
  void open_prompt(Changes& changes);
  void note_new_players(Changes& changes);
  void follow_pauses(Changes& changes);
  bool most_are_ready() const;
  bool is_step_due() const;
  bool is_time_up() const;

  Match& match() { return state_.match.value(); }
  Instant play_time() const { return conductor_.play_time(now_); }

  RoomState& state_;
  const RoomContext& context_;
  Random& random_;
  Conductor conductor_;
  Walks walks_;
  Instant now_;
  Answers answers_;

  // As of the last follow-up.
  PromptId prompt_{};
  std::optional<PauseId> pause_;

  /// Steps in a row with nobody connected or looking, and when the next such may be made.
  int unattended_steps_ = 0;
  Instant next_unattended_step_;
};

}  // namespace livingboard
