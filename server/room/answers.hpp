#pragma once

#include "protocol/commands.hpp"
#include "room/changes.hpp"
#include "room/phases/conductor.hpp"
#include "room/walks.hpp"

namespace livingboard {

/// What players say in a game. It checks that a seat has a part in the open prompt, and passes the
/// rest to the phase.
class Answers {
 public:
  /// All four must outlive this. Their owner keeps `now` up to date.
  Answers(RoomState& state, Conductor& conductor, Walks& walks, const Instant& now)
      : state_(state), conductor_(conductor), walks_(walks), now_(now) {}

  Effect act(const Device& device, const command::Walked& walked);
  Effect act(const Device& device, Seat& seat, const command::Ready& ready);
  Effect act(const Device& device, Seat& seat, const command::Hand& hand);
  Effect act(const Device& device, Seat& seat, const command::Answer& answer);
  Effect act(const Device& device, Seat& seat, const command::ListChoices& list);
  Effect act(const Device& device, Seat& seat, const command::GiveBack& give_back);
  Effect act(const Device& device, Seat& seat, const command::Count& count);
  Effect act(const Device& device, Seat& seat, const command::Withdraw& withdraw);
  Effect act(const Device& device, Seat& seat, const command::Guess& guess);
  Effect act(const Device& device, Seat& seat, const command::Orders& orders);

 private:
  template <class Act>
  Effect answer_prompt(const Seat& seat, PromptId prompt, bool even_in_pause, const Act& act);
  /// The same for all of a captain's pieces that are asked.
  template <class Act>
  Effect answer_for_side(const Seat& captain, PromptId prompt, bool even_in_pause, const Act& act);
  template <class Act>
  Effect answer(PromptId prompt, bool has_part, bool even_in_pause, const Act& act);

  PromptId open_prompt() const { return state_.match ? state_.match->prompt() : PromptId{}; }
  Instant play_time() const { return conductor_.play_time(now_); }

  RoomState& state_;
  Conductor& conductor_;
  Walks& walks_;
  const Instant& now_;
};

}  // namespace livingboard
