#include "room/helpers.hpp"

#include <variant>
#include <vector>

namespace livingboard {

Effect Helpers::act(const command::InviteHelper& invitation) {
  if (state_.settings.orders_by != OrdersBy::pointing) {
    return Error{ErrorCode::not_now};
  }
  Changes changes{.record = true, .ack = {.ticket = new_secret(context_.entropy)}};
  dismiss(invitation.side, changes);
  state_.helper_keys[invitation.side] = Digest::of(changes.ack.ticket);
  return changes;
}

void Helpers::follow_up(Changes& changes) {
  if (state_.settings.orders_by != OrdersBy::pointing) {
    dismiss(Side::red, changes);
    dismiss(Side::white, changes);
  }
}

void Helpers::dismiss(Side side, Changes& changes) {
  state_.helper_keys[side] = {};
  std::vector<ClientId> helpers;
  for (const auto& [id, dashboard] : state_.devices.of(Role::referee)) {
    if (dashboard.helps == side) {
      helpers.push_back(id);
    }
  }
  for (const ClientId id : helpers) {
    changes.notices.push_back(
        {id, {.own = to_json(Bye{ByeReason::replaced})}, /*then_close=*/true});
    state_.devices.remove(id);
  }
}

std::optional<Side> side_helped_with(const RoomState& state, std::string_view key) {
  const Digest digest = Digest::of(key);
  for (const Side side : both_sides) {
    if (state.helper_keys[side].matches(digest)) {
      return side;
    }
  }
  return std::nullopt;
}

bool is_for_helper(const RoomState& state, Side side, const command::Any& command) {
  const auto* const order = std::get_if<command::ForSeat>(&command);
  if (order == nullptr) {
    return std::holds_alternative<command::Ping>(command);
  }
  const Seat* const seat = state.roster.find(order->seat);
  return seat != nullptr && seat->side == side &&
         (std::holds_alternative<command::Answer>(order->act) ||
          std::holds_alternative<command::ListChoices>(order->act) ||
          std::holds_alternative<command::Withdraw>(order->act));
}

}  // namespace livingboard
