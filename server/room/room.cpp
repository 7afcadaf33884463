#include "room/room.hpp"

#include <algorithm>
#include <tuple>

#include "common/overloaded.hpp"

namespace livingboard {
namespace {

constexpr std::size_t min_seatless_phones = 2 * std::size_t{Roster::max_people};

Result<Ack> acknowledge(const Status& status) {
  return status ? Result<Ack>{Ack{}} : status.error();
}

}  // namespace

Room::Room(RoomState state, const RoomContext& context, Instant now)
    : context_(context),
      state_(std::move(state)),
      random_(context.entropy()),
      conductor_(state_.settings, context.entropy()),
      audience_(state_, conductor_),
      now_(now) {
  // The referee's own pause stays theirs to end.
  if (state_.status() == RoomStatus::playing && state_.pause != PauseReason::referee &&
      state_.pause != PauseReason::floor_check) {
    state_.pause = PauseReason::restart;
  }
  if (state_.pause) {
    conductor_.freeze(now);
  }
  if (state_.match) {
    recast();
    if (match().game().prompt().manner != Manner::in_secret) {
      conductor_.new_game();
    }
    conductor_.open(match().game(), /*walk_first=*/false, now);
  }
}

bool Room::recognises(const command::Hello& hello) const {
  if (hello.role == Role::referee) {
    return state_.key.matches(Digest::of(hello.key));
  }
  return std::ranges::any_of(hello.tokens, [&](const std::string& token) {
    return state_.roster.find_by(&Seat::token, token) != nullptr;
  });
}

bool Room::has_seat_at(std::string_view address) const {
  return !address.empty() && std::ranges::count(state_.roster.seats(), address, &Seat::address) > 0;
}

Status Room::connect(ClientId client, const command::Hello& hello, std::optional<CommandId> id,
                     std::string address, Instant now) {
  if (hello.role == Role::referee && !recognises(hello)) {
    return Error{ErrorCode::wrong_key};
  }
  if (hello.role == Role::spectator && audience_.spectator_count() >= context_.limits.spectators) {
    return Error{ErrorCode::spectators_full};
  }
  // A phone without a seat watches too. It is counted apart, so that a crowd keeps no player out.
  if (hello.role == Role::player && !recognises(hello) &&
      audience_.seatless_phone_count() >=
          std::max(context_.limits.spectators, min_seatless_phones)) {
    return Error{ErrorCode::room_full};
  }
  tick(now);
  if (hello.role == Role::spectator) {
    audience_.add_spectator(client, now);
  } else {
    audience_.add_device(client, hello.role, std::move(address));
  }
  for (const std::string& token : hello.tokens) {
    const Seat* const seat = state_.roster.find_by(&Seat::token, token);
    if (seat != nullptr && hello.role == Role::player) {
      bind(client, seat->id);
    }
  }
  recast();
  settle();
  audience_.send(client, to_json(Ack{.id = id}));
  return Done{};
}

void Room::receive(ClientId client, const Request& request, Instant now) {
  // A command that comes after a deadline must find it passed, even if the timer is late.
  now_ = now;
  if (is_due(conductor_.deadline(), now)) {
    settle();
  }
  auto reply = request.command ? obey(client, *request.command) : request.command.error();
  if (!reply) {
    ++output_.refusals;
    audience_.send(client, to_json(Refusal{reply.error(), request.id}));
    return;
  }
  reply->id = request.id;
  if (is_deleted_) {
    audience_.send(client, to_json(*reply));
    audience_.dismiss_all(ByeReason::room_deleted);
    return;
  }
  settle();
  audience_.send(client, to_json(*reply));
}

void Room::disconnect(ClientId client, Instant now) {
  audience_.remove(client);
  recast();
  tick(now);
}

void Room::advise(PromptId prompt, Thoughts thoughts, Instant now) {
  if (state_.match && match().prompt() == prompt) {
    for (auto& [piece, ideas] : thoughts) {
      conductor_.advice().give(piece, std::move(ideas));
    }
    tick(now);
  }
}

void Room::set_saving(bool saving, Instant now) {
  if (std::exchange(state_.saving, saving) != saving) {
    audience_.publish({.arrangement = true}, now);
  }
}

void Room::interrupt(Instant now) {
  if (state_.status() == RoomStatus::playing && !state_.pause) {
    // The play clock stops at the room's last call.
    set_pause(PauseReason::restart);
    tick(now);
  }
}

void Room::tick(Instant now) {
  now_ = now;
  settle();
}

RoomOutput Room::take_output() {
  output_.deliveries = audience_.take_deliveries();
  return std::exchange(output_, {});
}

Result<Ack> Room::obey(ClientId client, const command::Any& command) {
  const Error forbidden{ErrorCode::forbidden};
  Device* const device = audience_.find(client);
  const Overloaded visitor{
      [&](const command::Hello& /*again*/) -> Result<Ack> { return Error{ErrorCode::not_now}; },
      [&](const command::Ping& ping) -> Result<Ack> {
        if (device != nullptr) {
          device->visible = ping.visible.value_or(device->visible);
        }
        return Ack{};
      },
      [&](const command::Join& wish) { return device != nullptr ? join(client, wish) : forbidden; },
      [&](const command::Claim& wish) {
        return device != nullptr && device->role == Role::player ? claim(client, wish) : forbidden;
      },
      [&](const command::ForSeat& order) {
        return device != nullptr ? obey(*device, order) : forbidden;
      },
      [&](const command::ForReferee& order) {
        return device != nullptr && device->role == Role::referee ? obey(order) : forbidden;
      }};
  return std::visit(visitor, command);
}

Result<Ack> Room::obey(Device& device, const command::ForSeat& command) {
  const Seat* const seat = state_.roster.find(command.seat);
  if (seat == nullptr || !device.holds(*seat)) {
    return Error{seat == nullptr ? ErrorCode::unknown_seat : ErrorCode::not_your_seat};
  }
  return acknowledge(
      std::visit([&](const auto& what) { return act(device, *seat, what); }, command.act));
}

Result<Ack> Room::obey(const command::ForReferee& command) {
  return std::visit(Overloaded{[&](const command::HandOver& what) { return hand_over(what); },
                               [&](const auto& what) { return acknowledge(act(what)); }},
                    command);
}

void Room::settle() {
  if ((state_.pause == PauseReason::idle || state_.pause == PauseReason::restart) &&
      most_are_ready()) {
    set_pause(std::nullopt);
  }
  while (const auto answers = conductor_.advance(now_)) {
    output_.rounds += conductor_.prompt().manner == Manner::in_secret ? 1 : 0;
    publish_last_step();
    // A phase hands over only what the game itself offered.
    std::ignore = *match().play(*answers, new_prompt_id());
    stepped();
  }
  if (!state_.pause && conductor_.is_deserted()) {
    set_pause(PauseReason::idle);
  }
  if (const PieceList wishes = conductor_.advice().take_wishes(); !wishes.empty()) {
    BotJob& bot_job = output_.bot_jobs.emplace_back(BotJob{match().prompt()});
    for (const PieceId piece : wishes) {
      bot_job.puzzles.push_back(
          Puzzle::pose(match().game(), piece, state_.settings.bot_level, random_));
    }
  }
  publish();
}

void Room::publish() {
  if (changes_.arrangement) {
    output_.records.emplace_back(state_.record());
  }
  if (changes_.step && state_.match) {
    output_.records.emplace_back(step_record(state_));
  }
  audience_.publish(std::exchange(changes_, {}), now_);
}

void Room::publish_last_step() {
  // One command may make a step for each of many seats. The roster goes out only with the last.
  if (changes_.step) {
    const bool has_rearranged = std::exchange(changes_.arrangement, false);
    publish();
    changes_.arrangement = has_rearranged;
  }
}

void Room::recast() {
  Cast cast;
  for (const Seat& seat : state_.roster.seats()) {
    if (seat.piece) {
      cast[*seat.piece] = {seat.is_bot(), audience_.is_connected(seat), seat.device};
    }
  }
  conductor_.recast(cast);
}

void Room::rearranged() {
  changes_.arrangement = true;
  recast();
}

}  // namespace livingboard
