#include "room/class_list.hpp"

#include <cstdlib>
#include <set>
#include <string>
#include <utility>

#include "common/text.hpp"

namespace livingboard {

Effect ClassList::act(const command::Enrol& enrol) {
  if (roster_.is_full_with(enrol.people.size())) {
    return Error{ErrorCode::room_full};
  }
  std::set<std::string> taken = roster_.folded_names();
  std::vector<Seat> seats;
  for (const auto& [typed, is_absent] : enrol.people) {
    auto name = clean_name(typed, context_.limits.name_length);
    if (!name || !taken.insert(fold_name(*name)).second) {
      return Error{name ? ErrorCode::name_taken : name.error().code, std::to_string(seats.size())};
    }
    seats.push_back({.name = std::move(*name),
                     .holder = Holder::dashboard,
                     .is_listed = true,
                     .is_absent = is_absent});
  }
  for (Seat& seat : seats) {
    seat.side = roster_.side_for_newcomer();
    roster_.add_person(std::move(seat));
  }
  state_.ever_joined = true;
  return rearranged();
}

Effect ClassList::act(const command::SetAbsent& absence) {
  for (const SeatId id : absence.seats) {
    const Seat* const seat = roster_.find(id);
    if (seat == nullptr || seat->is_bot() || seat->is_captain) {
      return seat == nullptr ? Error{ErrorCode::unknown_seat}
                             : Error{ErrorCode::bad_option, "seats"};
    }
  }
  const bool were_even = std::abs(roster_.people().red - roster_.people().white) <= 1;
  for (const SeatId id : absence.seats) {
    if (roster_.find(id)->is_absent == absence.are_absent) {
      continue;
    }
    if (roster_.piece_of(id)) {
      roster_.pass_piece(id, std::nullopt);
    }
    roster_.set_absent(id, absence.are_absent);
    std::erase(state_.ready, id);
  }
  if (were_even && !state_.match && roster_.captains().empty()) {
    roster_.balance();
  }
  return rearranged();
}

Effect ClassList::act(const Device& device, const command::WaitFor& wish) {
  Seat* const seat = roster_.find(wish.seat);
  if (seat == nullptr || seat->is_bot()) {
    return Error{ErrorCode::unknown_seat};
  }
  if (device.role != Role::referee && !device.holds(*seat)) {
    return Error{ErrorCode::not_your_seat};
  }
  const bool is_news = std::exchange(seat->needs_time, wish.waits) != wish.waits;
  return Changes{.arrangement = is_news, .is_silent = !is_news};
}

}  // namespace livingboard
