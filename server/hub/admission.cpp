#include "hub/admission.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace livingboard {
namespace {

/// So that an address fills the disk no faster with files than with games.
constexpr std::size_t bytes_as_one_room = std::size_t{256} * 1024;
constexpr std::size_t max_wish_bytes = 1024;

struct RoomWish {
  std::string game;
  std::string host_key;
  command::Configure settings;
};

RoomWish read_room_wish(JsonValue body) {
  const auto settings = body.find("settings");
  return {body["game"].as<std::string>(), body.optional<std::string>("host_key").value_or(""),
          settings ? command::Configure::read(*settings) : command::Configure{}};
}

}  // namespace

Admission::Admission(const RoomContext& context, Directory& directory, std::string_view host_key)
    : context_(context),
      directory_(directory),
      host_key_(host_key.empty() ? std::nullopt : std::optional{Digest::of(host_key)}),
      wrong_guesses_(context.limits.wrong_guesses_per_minute),
      new_rooms_(context.limits.new_rooms_per_minute) {}

Result<RoomCode> Admission::create(std::string_view body, const Caller& caller, Digest key,
                                   Instant now) {
  const auto wish = read_json(body, read_room_wish, context_.limits.nesting);
  if (!wish) {
    return wish.error();
  }
  if (const Status status = check_host_key(wish->host_key, caller, now); !status) {
    return status.error();
  }
  const auto rules = find_rules(context_.games, wish->game);
  if (!rules) {
    return rules.error();
  }
  auto settings = Settings::usual(**rules, context_).with(wish->settings, context_.games);
  if (!settings) {
    return settings.error();
  }
  if (!caller.is_local && new_rooms_.is_spent(caller.address, now)) {
    return Error{ErrorCode::too_many_rooms};
  }
  auto code = directory_.create(*settings, std::move(key), now);
  if (code && !caller.is_local) {
    new_rooms_.count(caller.address, now);
  }
  return code;
}

Result<std::string_view> Admission::take_file(std::string_view body, const Caller& caller,
                                              Instant now) {
  const std::string_view wish = body.substr(0, std::min(body.find('\n'), max_wish_bytes));
  const auto host_key = read_json(
      wish, [](JsonValue fields) { return fields.optional<std::string>("host_key").value_or(""); });
  if (!host_key) {
    return host_key.error();
  }
  if (const Status status = check_host_key(*host_key, caller, now); !status) {
    return status.error();
  }
  if (!caller.is_local) {
    if (new_rooms_.is_spent(caller.address, now)) {
      return Error{ErrorCode::too_many_rooms};
    }
    for (std::size_t counted = 0; counted < body.size(); counted += bytes_as_one_room) {
      new_rooms_.count(caller.address, now);
    }
  }
  return body.substr(std::min(wish.size() + 1, body.size()));
}

Result<RoomCode> Admission::admit(std::optional<RoomCode> code, const Caller& caller,
                                  const command::Hello& hello, Instant now) {
  const auto room = code ? directory_.open(*code, hello, now) : Error{ErrorCode::unknown_room};
  const bool as_referee = hello.role == Role::referee;
  if (room &&
      ((*room)->recognises(hello) || (!as_referee && (*room)->has_seat_at(caller.address)))) {
    return *code;
  }
  if (wrong_guesses_.is_spent(caller.address, now)) {
    return Error{ErrorCode::too_many_attempts};
  }
  const bool is_wrong_guess = room ? as_referee : room.error().code == ErrorCode::unknown_room;
  if (is_wrong_guess) {
    wrong_guesses_.count(caller.address, now);
  }
  return room ? Result<RoomCode>{*code} : room.error();
}

Status Admission::check_host_key(std::string_view offered, const Caller& caller, Instant now) {
  if (!host_key_) {
    return Done{};
  }
  if (wrong_guesses_.is_spent(caller.address, now)) {
    return Error{ErrorCode::too_many_attempts};
  }
  if (!host_key_->matches(Digest::of(offered))) {
    wrong_guesses_.count(caller.address, now);
    return Error{ErrorCode::wrong_host_key};
  }
  return Done{};
}

}  // namespace livingboard
