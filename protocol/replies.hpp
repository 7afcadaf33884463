#pragma once

// The server's short messages. The sections of `state` are written in room/views.hpp.

#include <cstdint>
#include <optional>
#include <string>

#include "common/error.hpp"
#include "common/json_writer.hpp"
#include "protocol/vocabulary.hpp"

namespace livingboard {

struct Ack {
  std::optional<CommandId> id;
  std::optional<SeatId> seat;
  std::string token;
  std::string ticket;
  /// Further fields, as JSON.
  std::string fields;
};

/// The `error` message, which is also the body of a refused HTTP request.
struct Refusal {
  Error error;
  std::optional<CommandId> id;
};

enum class LossReason : std::uint8_t { removed, handed_over };

constexpr auto names_of(LossReason /*unused*/) {
  return name_list("removed", "handed_over");
}

struct SeatLost {
  SeatId seat;
  LossReason reason;
};

enum class ByeReason : std::uint8_t { replaced, room_deleted, shutdown };

constexpr auto names_of(ByeReason /*unused*/) {
  return name_list("replaced", "room_deleted", "shutdown");
}

struct Bye {
  ByeReason reason;
};

/// The answer to POST /api/rooms.
struct NewRoom {
  std::string code;
  std::string referee_key;
};

void write_json(JsonWriter& json, const Ack& ack);
void write_json(JsonWriter& json, const Refusal& refusal);
void write_json(JsonWriter& json, const SeatLost& lost);
void write_json(JsonWriter& json, const Bye& bye);
void write_json(JsonWriter& json, const NewRoom& room);

}  // namespace livingboard
