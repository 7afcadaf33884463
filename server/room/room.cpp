#include "room/room.hpp"

#include "common/overloaded.hpp"

namespace livingboard {

Room::Room(RoomState state, const RoomContext& context, Instant now)
    : state_(std::move(state)),
      random_(context.entropy()),
      seating_(state_, context, random_),
      class_list_(state_, context),
      helpers_(state_, context),
      lobby_(state_, context, random_),
      play_(state_, context, random_, now),
      proposals_(state_, context),
      audience_(state_, play_.conductor()) {}

Status Room::connect(ClientId client, const command::Hello& hello, std::optional<CommandId> id,
                     std::string address, Instant now) {
  Status status = seating_.check(hello);
  if (status) {
    tick(now);
    settle(seating_.connect(client, hello, std::move(address)), now);
    audience_.greet(*state_.devices.find(client), now);
    audience_.reply(client, to_json(Ack{.id = id}));
  }
  return status;
}

void Room::receive(ClientId client, const Request& request, Instant now) {
  // A command that comes after a deadline must find it passed, even if the timer is late.
  if (is_due(play_.deadline(), now)) {
    tick(now);
  }
  play_.set_time(now);
  Device* const device = state_.devices.find(client);
  Effect effect = !request.command    ? request.command.error()
                  : device == nullptr ? Error{ErrorCode::forbidden}
                                      : obey(*device, *request.command);
  if (!effect) {
    ++output_.refusals;
    audience_.reply(client, to_json(Refusal{effect.error(), request.id}));
    return;
  }
  effect->ack.id = request.id;
  std::string reply = to_json(effect->ack);
  if (!effect->is_silent) {
    settle(std::move(*effect), now);
  }
  audience_.reply(client, std::move(reply));
  if (is_deleted_) {
    dismiss_all(ByeReason::room_deleted);
  }
}

void Room::disconnect(ClientId client, Instant now) {
  state_.devices.remove(client);
  audience_.forget(client);
  tick(now);
}

void Room::dismiss_all(ByeReason reason) {
  audience_.dismiss_all(reason);
  state_.devices = {};
}

void Room::advise(PromptId prompt, Thoughts thoughts, Instant now) {
  play_.advise(prompt, std::move(thoughts));
  tick(now);
}

void Room::set_saving(bool saving, Instant now) {
  if (std::exchange(state_.saving, saving) != saving) {
    audience_.publish(rearranged(), {}, now);
  }
}

void Room::interrupt(Instant now) {
  play_.interrupt();
  tick(now);
}

RoomOutput Room::take_output() {
  output_.deliveries = audience_.take_deliveries();
  output_.looks = audience_.take_looks();
  return std::exchange(output_, {});
}

template <class... Arguments>
Effect Room::route(Arguments&... arguments) {
  if constexpr (requires { seating_.act(arguments...); }) {
    return seating_.act(arguments...);
  } else if constexpr (requires { class_list_.act(arguments...); }) {
    return class_list_.act(arguments...);
  } else if constexpr (requires { helpers_.act(arguments...); }) {
    return helpers_.act(arguments...);
  } else if constexpr (requires { lobby_.act(arguments...); }) {
    return lobby_.act(arguments...);
  } else if constexpr (requires { play_.answers().act(arguments...); }) {
    return play_.answers().act(arguments...);
  } else if constexpr (requires { proposals_.act(arguments...); }) {
    return proposals_.act(arguments...);
  } else {
    return play_.act(arguments...);
  }
}

Effect Room::obey(Device& device, const command::Any& command) {
  const Error forbidden{ErrorCode::forbidden};
  if (device.helps && !is_for_helper(state_, *device.helps, command)) {
    return forbidden;
  }
  const bool only_watches = device.role == Role::spectator;
  const Overloaded for_referee{[&](const command::DeleteRoom& /*deletion*/) -> Effect {
                                 is_deleted_ = true;
                                 output_.records.emplace_back(Erasure{state_.code});
                                 return Changes{.is_silent = true};
                               },
                               [&](const auto& what) { return route(what); }};
  const Overloaded visitor{
      [&](const command::Hello& /*again*/) -> Effect { return Error{ErrorCode::not_now}; },
      [&](const command::Ping& ping) -> Effect {
        const bool was_visible =
            std::exchange(device.visible, ping.visible.value_or(device.visible));
        return Changes{.is_silent = device.visible == was_visible};
      },
      [&](const command::ForSeat& order) -> Effect {
        Seat* const seat = state_.roster.find(order.seat);
        if (only_watches) {
          return forbidden;
        }
        if (seat == nullptr || !device.holds(state_.roster.player_for(*seat))) {
          return Error{seat == nullptr ? ErrorCode::unknown_seat : ErrorCode::not_your_seat};
        }
        return std::visit([&](const auto& what) { return route(device, *seat, what); }, order.act);
      },
      [&](const command::ForReferee& order) {
        return device.role == Role::referee ? std::visit(for_referee, order) : forbidden;
      },
      [&](const auto& wish) { return only_watches ? forbidden : route(device, wish); }};
  return std::visit(visitor, command);
}

void Room::settle(Changes changes, Instant now) {
  play_.set_time(now);
  lobby_.start_if_agreed(changes);
  for (bool has_more = true; has_more; changes = {}) {
    has_more = play_.advance(changes);
    proposals_.follow_up(changes);
    if (changes.arrangement) {
      helpers_.follow_up(changes);
      lobby_.follow_up();
    }
    publish(changes, now);
  }
  if (auto job = play_.take_bot_job()) {
    output_.bot_jobs.push_back(std::move(*job));
  }
}

void Room::publish(const Changes& changes, Instant now) {
  const Match::Frames frames = state_.match ? state_.match->take_frames() : Match::Frames{};
  if (changes.arrangement || changes.record) {
    output_.records.emplace_back(state_.record());
  }
  for (const auto& frame : frames) {
    output_.records.emplace_back(state_.record(*frame));
  }
  if (changes.walking) {
    output_.records.emplace_back(WalkRecord{state_.code, state_.is_walking});
  }
  output_.rounds += changes.rounds;
  audience_.publish(changes, frames, now);
}

}  // namespace livingboard
