#include "room/seating.hpp"

#include <algorithm>
#include <set>

#include "common/text.hpp"
#include "room/helpers.hpp"
#include "room/state/names.hpp"

namespace livingboard {
namespace {

constexpr std::size_t max_seats_on_phone = 4;
constexpr std::size_t min_seatless_phones = 2 * std::size_t{Roster::max_people};

std::size_t count_seatless_phones(const RoomState& state) {
  std::set<const Device*> seated;
  for (const Seat& seat : state.roster.seats()) {
    seated.insert(state.devices.phone_of(seat));
  }
  seated.erase(nullptr);
  return state.devices.of(Role::player).size() - seated.size();
}

void unbind(Seat& seat, LossReason reason, Changes& changes) {
  if (const auto phone = std::exchange(seat.phone, std::nullopt)) {
    changes.notices.push_back({*phone, {.own = to_json(SeatLost{seat.id, reason})}});
  }
}

}  // namespace

bool Seating::recognises(const command::Hello& hello) const {
  if (hello.role == Role::referee) {
    return state_.key.matches(Digest::of(hello.key)) || side_helped_with(state_, hello.key);
  }
  return std::ranges::any_of(hello.tokens, [&](const std::string& token) {
    return roster_.find_by(&Seat::token, token) != nullptr;
  });
}

bool Seating::has_seat_at(std::string_view address) const {
  return !address.empty() && std::ranges::count(roster_.seats(), address, &Seat::address) > 0;
}

bool Seating::is_member(ClientId client) const {
  return state_.devices.of(Role::referee).contains(client) ||
         std::ranges::count(roster_.seats(), std::optional{client}, &Seat::phone) > 0;
}

bool Seating::has_members() const {
  const auto is_connected = [&](const Seat& seat) { return state_.devices.is_connected(seat); };
  return !state_.devices.of(Role::referee).empty() ||
         std::ranges::any_of(roster_.seats(), is_connected);
}

Status Seating::check(const command::Hello& hello) const {
  const std::size_t max_spectators = context_.limits.spectators;
  if (hello.role == Role::referee && !recognises(hello)) {
    return Error{ErrorCode::wrong_key};
  }
  if (hello.role == Role::spectator && state_.devices.of(hello.role).size() >= max_spectators) {
    return Error{ErrorCode::spectators_full};
  }
  // A phone without a seat watches too. It is counted apart, so that a crowd keeps no player out.
  if (hello.role == Role::player && !recognises(hello) &&
      count_seatless_phones(state_) >= std::max(max_spectators, min_seatless_phones)) {
    return Error{ErrorCode::room_full};
  }
  return Done{};
}

Changes Seating::connect(ClientId client, const command::Hello& hello, std::string address) {
  const bool is_dashboard = hello.role == Role::referee;
  const Device& device =
      state_.devices.add({client, hello.role, std::move(address), hello.features,
                          is_dashboard ? side_helped_with(state_, hello.key) : std::nullopt});
  // The record notes the use at once. A host's laptop may be shut before the room leaves memory.
  Changes changes{.record = is_dashboard};
  for (const std::string& token : hello.tokens) {
    const Seat* const seat = roster_.find_by(&Seat::token, token);
    if (seat != nullptr && hello.role == Role::player) {
      bind(device, *roster_.find(seat->id), changes);
    }
  }
  return changes;
}

Effect Seating::act(const Device& device, const command::Join& join) {
  const bool on_phone = device.role == Role::player;

  // The first answer was lost on its way.
  if (const Seat* const earlier = roster_.find_by(&Seat::nonce, join.nonce)) {
    if (on_phone != (earlier->holder == Holder::phone)) {
      return Error{ErrorCode::forbidden};
    }
    return on_phone ? issue_token(device, earlier->id) : Changes{.ack = {.seat = earlier->id}};
  }

  const auto mates = seats_on(device);
  if (on_phone && state_.settings.locked) {
    return Error{ErrorCode::locked};
  }
  if (!join.seat && roster_.is_full_with(1)) {
    return Error{ErrorCode::room_full};
  }
  if (mates.size() >= max_seats_on_phone) {
    return Error{ErrorCode::device_full};
  }
  if (join.seat) {
    return on_phone ? take_listed(device, *join.seat, join.nonce) : Error{ErrorCode::forbidden};
  }
  return add_seat(device, join);
}

Effect Seating::add_seat(const Device& device, const command::Join& join) {
  const bool on_phone = device.role == Role::player;
  const auto side = side_for(device, join);
  if (!side) {
    return side.error();
  }
  const bool is_named_for_them = state_.settings.generated_names && (on_phone || join.name.empty());
  const auto typed = join.as_captain && join.name.empty() ? numbered_name(roster_, "Captain")
                                                          : check_name(join.name, std::nullopt);
  if (!typed && !is_named_for_them) {
    return typed.error();
  }

  Seat seat{.name = is_named_for_them ? generated_name(roster_, random_) : *typed,
            .real_name = is_named_for_them && typed ? *typed : "",
            .side = *side,
            .holder = on_phone ? Holder::phone : Holder::dashboard,
            .is_captain = join.as_captain,
            .nonce = join.nonce.empty() ? Digest{} : Digest::of(join.nonce)};
  if (on_phone) {
    seat.device = device_for(device);
  }
  const SeatId id = roster_.add_person(std::move(seat)).id;
  state_.ever_joined = true;
  return on_phone ? issue_token(device, id) : Changes{.arrangement = true, .ack = {.seat = id}};
}

Effect Seating::act(const Device& device, const command::Claim& claim) {
  if (device.role != Role::player) {
    return Error{ErrorCode::forbidden};
  }
  const Seat* const offered = roster_.find_by(&Seat::ticket, claim.ticket);
  if (offered == nullptr) {
    return Error{ErrorCode::wrong_ticket};
  }
  const auto mates = seats_on(device);
  if (mates.size() >= max_seats_on_phone) {
    return Error{ErrorCode::device_full};
  }
  Seat& seat = *roster_.find(offered->id);
  seat.ticket = {};
  seat.device = mates.empty() ? seat.device : mates[0]->device;
  return issue_token(device, seat.id);
}

Effect Seating::act(const Device& /*device*/, Seat& seat, const command::Leave& /*leave*/) {
  if (seat.is_bot()) {
    return Error{ErrorCode::not_your_seat};
  }
  if (const SeatId id = seat.id; seat.is_listed && seat.holder == Holder::phone) {
    if (seat.is_captain) {
      roster_.appoint(id, /*as_captain=*/false);
    }
    return act(command::HandOver{id, Holder::dashboard});
  }
  Changes changes = rearranged();
  remove_seat(seat.id, changes);
  return changes;
}

Effect Seating::act(const command::Rename& rename) {
  Seat* const seat = roster_.find(rename.seat);
  auto name =
      seat != nullptr ? check_name(rename.name, rename.seat) : Error{ErrorCode::unknown_seat};
  if (!name) {
    return name.error();
  }
  seat->name = std::move(*name);
  seat->real_name.clear();
  return rearranged();
}

Effect Seating::act(const command::Remove& remove) {
  // A seat that has gone by itself meanwhile must not save the rest of a flood.
  std::vector<SeatId> found;
  for (const Seat& seat : roster_.seats()) {
    if (contains(remove.seats, seat.id)) {
      found.push_back(seat.id);
    }
  }
  if (found.empty()) {
    return Error{ErrorCode::unknown_seat};
  }
  Changes changes = rearranged();
  for (const SeatId id : found) {
    remove_seat(id, changes);
  }
  return changes;
}

Effect Seating::act(const command::Substitute& substitute) {
  Seat* const leaving = roster_.find(substitute.seat);
  Seat* const coming = substitute.with ? roster_.find(*substitute.with) : nullptr;
  if (leaving == nullptr || (substitute.with && coming == nullptr)) {
    return Error{ErrorCode::unknown_seat};
  }
  if (state_.status() != RoomStatus::playing || !roster_.piece_of(leaving->id) ||
      (coming != nullptr &&
       (coming->is_captain || coming->is_absent || roster_.piece_of(coming->id)))) {
    return Error{ErrorCode::not_now};
  }
  leaving->sits_out = coming == nullptr || coming->is_bot();
  if (coming != nullptr) {
    coming->sits_out = false;
  }
  roster_.pass_piece(substitute.seat, substitute.with);
  return rearranged();
}

Effect Seating::act(const command::HandOver& hand_over) {
  Seat* const seat = roster_.find(hand_over.seat);
  if (seat == nullptr) {
    return Error{ErrorCode::unknown_seat};
  }
  if (seat->is_captain && hand_over.to != Holder::phone) {
    return Error{ErrorCode::bad_option, "to"};
  }
  Changes changes{.arrangement = true, .handed_over = seat->id};
  unbind(*seat, LossReason::handed_over, changes);
  seat->holder = hand_over.to;
  seat->stand_in = false;
  seat->token = seat->ticket = seat->nonce = {};
  seat->address.clear();
  seat->device = DeviceId::dashboard;
  if (hand_over.to == Holder::phone) {
    changes.ack.ticket = new_secret(context_.entropy);
    seat->ticket = Digest::of(changes.ack.ticket);
    seat->device = roster_.new_device();
  }
  state_.ever_joined = true;
  std::erase(state_.ready, seat->id);
  return changes;
}

Effect Seating::act(const command::Appoint& appoint) {
  const Seat* const seat = roster_.find(appoint.seat);
  if (seat == nullptr) {
    return Error{ErrorCode::unknown_seat};
  }
  if (seat->is_captain == appoint.as_captain) {
    return Changes{.is_silent = true};
  }
  // A captain's board fills its phone.
  if (seat->holder != Holder::phone || (appoint.as_captain && roster_.shares_phone(*seat))) {
    return Error{ErrorCode::bad_option, "seat"};
  }
  if (appoint.as_captain && roster_.captain(seat->side) != nullptr) {
    return Error{ErrorCode::side_full};
  }
  if (roster_.piece_of(appoint.seat)) {
    roster_.pass_piece(appoint.seat, std::nullopt);
  }
  roster_.appoint(appoint.seat, appoint.as_captain);
  return rearranged();
}

Effect Seating::take_listed(const Device& phone, SeatId id, std::string_view nonce) {
  const Seat* const listed = roster_.find(id);
  if (listed == nullptr || !listed->is_listed) {
    return Error{ErrorCode::unknown_seat};
  }
  if (listed->holder != Holder::dashboard) {
    return Error{ErrorCode::name_taken};
  }
  // The phone would be too late to give an order, and the referee could no longer record one.
  if (state_.is_pointing && roster_.piece_of(id)) {
    return Error{ErrorCode::not_now};
  }
  if (listed->is_absent) {
    roster_.set_absent(id, /*is_absent=*/false);
  }
  Seat& seat = *roster_.find(id);
  seat.device = device_for(phone);
  seat.holder = Holder::phone;
  seat.nonce = nonce.empty() ? Digest{} : Digest::of(nonce);
  Changes changes = issue_token(phone, id);
  changes.handed_over = id;
  return changes;
}

DeviceId Seating::device_for(const Device& phone) {
  const auto mates = seats_on(phone);
  return mates.empty() ? roster_.new_device() : mates[0]->device;
}

Result<Side> Seating::side_for(const Device& device, const command::Join& join) const {
  if (!join.as_captain) {
    const auto mates = seats_on(device);
    if (join.side && roster_.people()[*join.side] >= state_.settings.capacity()) {
      return Error{ErrorCode::side_full};
    }
    return join.side.value_or(mates.empty() ? roster_.side_for_newcomer() : mates[0]->side);
  }
  if (device.role != Role::player || state_.settings.captains == 0) {
    return Error{ErrorCode::forbidden};
  }
  if (std::ssize(roster_.captains()) >= state_.settings.captains) {
    return Error{ErrorCode::room_full};
  }
  const Side side =
      join.side.value_or(roster_.captain(Side::red) == nullptr ? Side::red : Side::white);
  return roster_.captain(side) == nullptr ? Result<Side>{side} : Error{ErrorCode::side_full};
}

std::vector<const Seat*> Seating::seats_on(const Device& phone) const {
  std::vector<const Seat*> seats;
  for (const Seat& seat : roster_.seats()) {
    if (seat.phone == phone.id) {
      seats.push_back(&seat);
    }
  }
  std::ranges::sort(seats, {}, &Seat::id);
  return seats;
}

Result<std::string> Seating::check_name(std::string_view typed, std::optional<SeatId> owner) const {
  auto name = clean_name(typed, context_.limits.name_length);
  if (name && roster_.has_name(*name, owner)) {
    return Error{ErrorCode::name_taken};
  }
  return name;
}

Changes Seating::issue_token(const Device& phone, SeatId id) {
  Changes changes{.arrangement = true, .ack = {.seat = id, .token = new_secret(context_.entropy)}};
  Seat& seat = *roster_.find(id);
  seat.token = Digest::of(changes.ack.token);
  bind(phone, seat, changes);
  return changes;
}

void Seating::bind(const Device& phone, Seat& seat, Changes& changes) {
  const Device* const holder = state_.devices.phone_of(seat);
  if (holder != nullptr && holder != &phone) {
    changes.notices.push_back(
        {holder->id, {.own = to_json(Bye{ByeReason::replaced})}, /*then_close=*/true});
    state_.devices.remove(holder->id);
  }
  seat.phone = phone.id;
  seat.address = phone.address;
}

void Seating::remove_seat(SeatId id, Changes& changes) {
  if (roster_.piece_of(id)) {
    roster_.pass_piece(id, std::nullopt);
  }
  // A bot has gone with its piece.
  if (Seat* const left = roster_.find(id)) {
    unbind(*left, LossReason::removed, changes);
    roster_.remove(id);
  }
  std::erase(state_.ready, id);
}

}  // namespace livingboard
