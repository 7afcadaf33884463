#pragma once

// Something to do for those who are off the board. A riddle is made of what everyone can see, and a
// guess stays with its seat, so neither touches the game.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "room/phases/conductor.hpp"

namespace livingboard {

struct Riddle {
  /// Where It will stand after the round, or where the next mover stands now.
  enum class About : std::uint8_t { it, mover };

  About about = About::it;
  std::vector<Square> squares;
  std::optional<Square> guess;
  bool is_closed = false;

  bool operator==(const Riddle&) const = default;
};

constexpr auto names_of(Riddle::About /*unused*/) {
  return name_list("it", "mover");
}

/// Empty if the open prompt makes none, or the seat may not guess.
std::optional<Riddle> riddle_for(const RoomState& state, const Conductor& conductor,
                                 const Seat& seat);

/// The right guess, once `answers` to `prompt` on `board` have caused `events`. Empty for a prompt
/// that makes no riddle.
std::optional<Square> solution(const Prompt& prompt, const Board& board,
                               std::span<const Answer> answers, const Events& events);

/// Notes how each guess for that prompt went, and says whether any was right.
bool judge_guesses(Roster& roster, PromptId prompt, Square right);

/// The few with the most right guesses, best first.
std::vector<const Seat*> best_guessers(const Roster& roster);

void write_json(JsonWriter& json, const Riddle& riddle);

}  // namespace livingboard
