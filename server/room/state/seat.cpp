#include "room/state/seat.hpp"

#include "common/json_reader.hpp"
#include "common/json_writer.hpp"

namespace livingboard {
namespace {

/// A phone gives no order while it is away, so it cannot miss more news of dropped ones than there
/// are restarts meanwhile.
constexpr std::size_t max_dropped = 8;

Digest read_digest(JsonValue seat, std::string_view name) {
  return Digest::from_hex(seat.optional<std::string>(name).value_or(""));
}

}  // namespace

void Seat::drop_order(PromptId prompt) {
  if (!contains(dropped, prompt)) {
    dropped.push_back(prompt);
  }
  if (dropped.size() > max_dropped) {
    dropped.erase(dropped.begin());
  }
}

Seat Seat::read(JsonValue saved) {
  const auto flag = [&](std::string_view name) {
    return saved.optional<bool>(name).value_or(false);
  };
  const auto count = [&](std::string_view name) { return saved.optional<int>(name).value_or(0); };
  return {
      .id = saved["id"].as<SeatId>(),
      .name = saved["name"].as<std::string>(),
      .real_name = saved.optional<std::string>("real_name").value_or(""),
      .side = saved["side"].as<Side>(),
      .holder = saved["holder"].as<Holder>(),
      .device = saved["device"].as<DeviceId>(),
      .stand_in = flag("stand_in"),
      .is_captain = flag("captain"),
      .sits_out = flag("sits_out"),
      .is_listed = flag("listed"),
      .is_absent = flag("absent"),
      .needs_time = flag("needs_time"),
      .played = count("played"),
      .last_game = count("last_game"),
      .guessing = {.right = count("right_guesses")},
      .dropped = saved.optional<std::vector<PromptId>>("dropped").value_or(std::vector<PromptId>{}),
      .token = read_digest(saved, "token"),
      .ticket = read_digest(saved, "ticket"),
      .nonce = read_digest(saved, "nonce"),
      .whereabouts = {.belongs = std::nullopt}};
}

void Seat::save(JsonWriter& json) const {
  json.field("id", id).field("name", name).field("side", side);
  json.field("holder", holder).field("device", device).field_if_set("stand_in", stand_in);
  json.field_if_set("real_name", real_name).field_if_set("sits_out", sits_out);
  json.field_if_set("captain", is_captain).field_if_set("dropped", dropped);
  json.field_if_set("listed", is_listed).field_if_set("absent", is_absent);
  json.field_if_set("needs_time", needs_time).field_if_set("right_guesses", guessing.right);
  json.field_if_set("played", played).field_if_set("last_game", last_game);
  json.field_if_set("token", token.hex()).field_if_set("ticket", ticket.hex());
  json.field_if_set("nonce", nonce.hex());
}

}  // namespace livingboard
