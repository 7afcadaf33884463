// Who holds a seat: joining, leaving, and passing seats and pieces on.

#include <algorithm>

#include "common/text.hpp"
#include "room/room.hpp"
#include "room/state/names.hpp"

namespace livingboard {
namespace {

constexpr std::size_t max_seats_on_phone = 4;

}  // namespace

Result<Ack> Room::join(ClientId client, const command::Join& join) {
  Roster& roster = state_.roster;
  const Device& device = *audience_.find(client);
  const bool on_phone = device.role == Role::player;

  // The first answer was lost on its way.
  if (const Seat* const earlier = roster.find_by(&Seat::nonce, join.nonce)) {
    if (on_phone != (earlier->holder == Holder::phone)) {
      return Error{ErrorCode::forbidden};
    }
    return on_phone ? issue_token(client, earlier->id) : Ack{.seat = earlier->id};
  }

  const Seat* const mate = device.seats.empty() ? nullptr : roster.find(device.seats.front());
  const Side side = join.side.value_or(mate != nullptr ? mate->side : roster.smaller_side());
  if (on_phone && state_.settings.locked) {
    return Error{ErrorCode::locked};
  }
  if (roster.people().red + roster.people().white >= Roster::max_people) {
    return Error{ErrorCode::room_full};
  }
  if (device.seats.size() >= max_seats_on_phone) {
    return Error{ErrorCode::device_full};
  }
  if (join.side && !has_place(side)) {
    return Error{ErrorCode::side_full};
  }
  const bool is_named_for_them = state_.settings.generated_names && (on_phone || join.name.empty());
  auto name =
      is_named_for_them ? generated_name(roster, random_) : check_name(join.name, std::nullopt);
  if (!name) {
    return name.error();
  }

  Seat seat{.name = std::move(*name),
            .side = side,
            .holder = on_phone ? Holder::phone : Holder::dashboard,
            .nonce = join.nonce.empty() ? Digest{} : Digest::of(join.nonce)};
  if (on_phone) {
    seat.device = mate != nullptr ? mate->device : roster.new_device();
  }
  const SeatId id = roster.add_person(std::move(seat)).id;
  state_.ever_joined = true;
  rearranged();
  return on_phone ? issue_token(client, id) : Ack{.seat = id};
}

Result<Ack> Room::claim(ClientId client, const command::Claim& claim) {
  const Seat* const offered = state_.roster.find_by(&Seat::ticket, claim.ticket);
  if (offered == nullptr) {
    return Error{ErrorCode::wrong_ticket};
  }
  const Device& device = *audience_.find(client);
  if (device.seats.size() >= max_seats_on_phone) {
    return Error{ErrorCode::device_full};
  }
  Seat& seat = *state_.roster.find(offered->id);
  seat.ticket = {};
  if (!device.seats.empty()) {
    seat.device = state_.roster.find(device.seats.front())->device;
  }
  return issue_token(client, seat.id);
}

Status Room::act(Device& /*device*/, const Seat& seat, const command::Leave& /*leave*/) {
  remove_seat(seat.id);
  return Done{};
}

Status Room::act(const command::Rename& rename) {
  if (state_.roster.find(rename.seat) == nullptr) {
    return Error{ErrorCode::unknown_seat};
  }
  auto name = check_name(rename.name, rename.seat);
  if (!name) {
    return name.error();
  }
  rename_seat(rename.seat, std::move(*name));
  return Done{};
}

Status Room::act(const command::Remove& remove) {
  // A seat that has gone by itself meanwhile must not save the rest of a flood.
  const auto exists = [&](SeatId id) { return state_.roster.find(id) != nullptr; };
  if (std::ranges::none_of(remove.seats, exists)) {
    return Error{ErrorCode::unknown_seat};
  }
  const std::vector<Seat> before = state_.roster.seats();
  for (const Seat& seat : before) {
    if (contains(remove.seats, seat.id)) {
      remove_seat(seat.id);
    }
  }
  return Done{};
}

Status Room::act(const command::Substitute& substitute) {
  const Seat* const leaving = state_.roster.find(substitute.seat);
  const Seat* const coming = substitute.with ? state_.roster.find(*substitute.with) : nullptr;
  if (leaving == nullptr || (substitute.with && coming == nullptr)) {
    return Error{ErrorCode::unknown_seat};
  }
  if (state_.status() != RoomStatus::playing || !leaving->piece ||
      (coming != nullptr && coming->piece)) {
    return Error{ErrorCode::not_now};
  }
  pass_piece(substitute.seat, substitute.with);
  return Done{};
}

Result<Ack> Room::hand_over(const command::HandOver& hand_over) {
  Seat* const seat = state_.roster.find(hand_over.seat);
  if (seat == nullptr) {
    return Error{ErrorCode::unknown_seat};
  }
  unbind(*seat, LossReason::handed_over);
  Ack ack;
  seat->holder = hand_over.to;
  seat->stand_in = false;
  seat->token = seat->ticket = seat->nonce = {};
  seat->address.clear();
  seat->device = DeviceId::dashboard;
  if (hand_over.to == Holder::phone) {
    ack.ticket = new_secret(context_.entropy);
    seat->ticket = Digest::of(ack.ticket);
    seat->device = state_.roster.new_device();
  }
  state_.ever_joined = true;
  std::erase(state_.ready, seat->id);
  note_new_hands(*seat, Cause::hand_over);
  return ack;
}

Result<std::string> Room::check_name(std::string_view typed, std::optional<SeatId> owner) const {
  auto name = clean_name(typed, context_.limits.name_length);
  if (name && state_.roster.has_name(*name, owner)) {
    return Error{ErrorCode::name_taken};
  }
  return name;
}

Result<Ack> Room::issue_token(ClientId client, SeatId seat) {
  Ack ack{.seat = seat, .token = new_secret(context_.entropy)};
  state_.roster.find(seat)->token = Digest::of(ack.token);
  bind(client, seat);
  rearranged();
  return ack;
}

void Room::bind(ClientId client, SeatId seat) {
  if (const Device* const holder = audience_.phone_of(seat)) {
    if (holder->id == client) {
      return;
    }
    audience_.dismiss(holder->id, ByeReason::replaced);
  }
  Device& device = *audience_.find(client);
  device.seats.push_back(seat);
  state_.roster.find(seat)->address = device.address;
}

void Room::unbind(const Seat& seat, LossReason reason) {
  if (Device* const phone = audience_.phone_of(seat.id)) {
    std::erase(phone->seats, seat.id);
    audience_.send(phone->id, to_json(SeatLost{seat.id, reason}));
  }
}

void Room::remove_seat(SeatId seat) {
  if (state_.roster.find(seat)->piece) {
    pass_piece(seat, std::nullopt);
  }
  // A bot has gone with its piece.
  if (const Seat* const left = state_.roster.find(seat)) {
    unbind(*left, LossReason::removed);
    state_.roster.remove(seat);
  }
  std::erase(state_.ready, seat);
  rearranged();
}

void Room::rename_seat(SeatId seat, std::string name) {
  Seat& renamed = *state_.roster.find(seat);
  renamed.name = std::move(name);
  note(renamed, Cause::rename);
}

void Room::pass_piece(SeatId from, std::optional<SeatId> to) {
  Roster& roster = state_.roster;
  const Seat giver = *roster.find(from);
  if (!to) {
    Seat& bot = roster.add_bot(giver.side);
    bot.stand_in = true;
    to = bot.id;
  } else if (roster.find(*to)->side != giver.side) {
    roster.move(*to, giver.side);
  }
  roster.find(from)->piece.reset();
  roster.find(*to)->piece = giver.piece;
  if (giver.is_bot()) {
    roster.remove(from);
  }
  note_new_hands(*roster.find(*to), Cause::substitution);
}

/// Someone else answers for the seat's piece from now on: its order is dropped, and all are told.
void Room::note_new_hands(const Seat& seat, Cause cause) {
  if (Phase* const phase = conductor_.phase(); phase != nullptr && seat.piece) {
    phase->forget(*seat.piece, play_time());
  }
  note(seat, cause);
}

void Room::note(const Seat& seat, Cause cause) {
  if (seat.piece) {
    publish_last_step();
    match().note(cause, *seat.piece);
    changes_.step = true;
  }
  rearranged();
}

}  // namespace livingboard
