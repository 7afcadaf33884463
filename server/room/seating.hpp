#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocol/commands.hpp"
#include "room/changes.hpp"
#include "room/state/room_state.hpp"

namespace livingboard {

/// Who holds a seat: connecting, joining and leaving, and passing seats and pieces on.
class Seating {
 public:
  /// All three must outlive this.
  Seating(RoomState& state, const RoomContext& context, Random& random)
      : state_(state), roster_(state.roster), context_(context), random_(random) {}

  /// Whether `hello` has the room's key, a helper's, or the token of one of its seats.
  bool recognises(const command::Hello& hello) const;
  bool has_seat_at(std::string_view address) const;
  bool is_member(ClientId client) const;
  bool has_members() const;

  Status check(const command::Hello& hello) const;
  /// `hello` must have passed `check`.
  Changes connect(ClientId client, const command::Hello& hello, std::string address);

  Effect act(const Device& device, const command::Join& join);
  Effect act(const Device& device, const command::Claim& claim);
  Effect act(const Device& device, Seat& seat, const command::Leave& leave);

  Effect act(const command::Rename& rename);
  Effect act(const command::Remove& remove);
  Effect act(const command::Substitute& substitute);
  Effect act(const command::HandOver& hand_over);
  Effect act(const command::Appoint& appoint);

 private:
  std::vector<const Seat*> seats_on(const Device& phone) const;
  DeviceId device_for(const Device& phone);
  Result<Side> side_for(const Device& device, const command::Join& join) const;
  Effect add_seat(const Device& device, const command::Join& join);
  Effect take_listed(const Device& phone, SeatId id, std::string_view nonce);
  Result<std::string> check_name(std::string_view typed, std::optional<SeatId> owner) const;
  Changes issue_token(const Device& phone, SeatId id);
  void bind(const Device& phone, Seat& seat, Changes& changes);
  void remove_seat(SeatId id, Changes& changes);

  RoomState& state_;
  Roster& roster_;
  const RoomContext& context_;
  Random& random_;
};

}  // namespace livingboard
