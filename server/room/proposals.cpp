#include "room/proposals.hpp"

#include <algorithm>
#include <utility>

namespace livingboard {

Proposals::Proposals(RoomState& state, const RoomContext& context)
    : state_(state), context_(context) {
  Changes unread = rearranged();
  follow_up(unread);
}

Effect Proposals::act(const Device& /*device*/, Seat& seat, const command::Resign& /*resign*/) {
  if (!seat.is_captain || !state_.rights[seat.side].resign) {
    return Error{seat.is_captain ? ErrorCode::not_now : ErrorCode::forbidden};
  }
  match().end_with({win_for(opponent(seat.side)), Ending::resigned}, context_.new_id<PromptId>());
  return rearranged();
}

Effect Proposals::act(const Device& /*device*/, Seat& seat, const command::Propose& propose) {
  if (!seat.is_captain) {
    return Error{ErrorCode::forbidden};
  }
  if (!state_.match || propose.prompt != match().prompt()) {
    return Error{ErrorCode::stale_prompt};
  }
  if (!contains(state_.rights[seat.side].propose, propose.what)) {
    return Error{state_.pauses ? ErrorCode::paused : ErrorCode::not_now};
  }
  const Side other = opponent(seat.side);
  const bool is_computer = state_.roster.captain(other) == nullptr;
  const Proposal proposal{.what = propose.what,
                          .side = seat.side,
                          .is_declined = is_computer && propose.what == Proposed::draw &&
                                         match().game().advantage(other) >= clear_lead};
  if (is_computer ? !proposal.is_declined : state_.captains_share_phone()) {
    return carry_out(proposal);
  }
  state_.proposal = proposal;
  return rearranged();
}

Effect Proposals::act(const Device& /*device*/, Seat& seat, const command::Respond& respond) {
  if (!seat.is_captain) {
    return Error{ErrorCode::forbidden};
  }
  auto& open = state_.proposal;
  if (!open || open->is_declined || open->what != respond.what || open->side == seat.side) {
    return Error{ErrorCode::not_now};
  }
  if (!respond.accepts) {
    open->is_declined = true;
    return rearranged();
  }
  return state_.pauses ? Error{ErrorCode::paused} : carry_out(*open);
}

void Proposals::follow_up(Changes& changes) {
  const bool has_stepped = state_.match && match().prompt() != prompt_;
  if (!has_stepped && !changes.arrangement) {
    return;
  }
  if (state_.proposal && has_lapsed(*state_.proposal, has_stepped)) {
    state_.proposal.reset();
    changes.arrangement = true;
  }
  prompt_ = state_.match ? match().prompt() : PromptId{};
  was_asked_ = {};
  if (state_.match && !state_.roster.captains().empty()) {
    for (const PieceId piece : match().game().prompt().asked) {
      was_asked_[match().game().board()[piece].side] = true;
    }
  }
  state_.rights = {rights_of(Side::red), rights_of(Side::white)};
}

bool Proposals::has_people(Side side) const {
  return std::ranges::any_of(match().game().board().pieces(side),
                             [&](PieceId piece) { return !state_.roster.seat_of(piece).is_bot(); });
}

bool Proposals::is_possible(Proposed what, Side side) const {
  if (state_.status() != RoomStatus::playing || state_.roster.captain(side) == nullptr ||
      has_people(Side::red) || has_people(Side::white)) {
    return false;
  }
  // In a set-up, the computer's answer to a draw would tell of its secret powers.
  return what == Proposed::draw ? !match().game().board().standing().empty()
                                : match().steps_back_to(side) > 0;
}

bool Proposals::has_lapsed(const Proposal& proposal, bool has_stepped) const {
  const Side other = opponent(proposal.side);
  if (!is_possible(proposal.what, proposal.side)) {
    return true;
  }
  if (proposal.is_declined) {
    return has_stepped;
  }
  const bool outlasts_step = proposal.what == Proposed::draw && !was_asked_[other] &&
                             std::holds_alternative<Question>(match().latest().step.cause);
  return state_.roster.captain(other) == nullptr || (has_stepped && !outlasts_step);
}

Rights Proposals::rights_of(Side side) const {
  if (state_.status() != RoomStatus::playing || state_.roster.captain(side) == nullptr) {
    return {};
  }
  Rights rights{.resign = !has_people(side)};
  const auto& last = state_.proposal;
  for (const Proposed what : {Proposed::draw, Proposed::take_back}) {
    const bool is_barred =
        last && (!last->is_declined || (last->side == side && last->what == what));
    if (!is_barred && !state_.pauses && is_possible(what, side)) {
      rights.propose.push_back(what);
    }
  }
  return rights;
}

Effect Proposals::carry_out(Proposal proposal) {
  const auto next = context_.new_id<PromptId>();
  if (proposal.what == Proposed::draw) {
    match().end_with({Winner::draw, Ending::agreed}, next);
  } else if (const Status status = match().undo(match().steps_back_to(proposal.side), next);
             !status) {
    return status.error();
  }
  return rearranged();
}

}  // namespace livingboard
