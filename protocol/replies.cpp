#include "protocol/replies.hpp"

namespace livingboard {

void write_json(JsonWriter& json, const Ack& ack) {
  json.begin_object().field("type", "ack");
  json.field_if_set("id", ack.id);
  json.field_if_set("seat", ack.seat);
  json.field_if_set("token", ack.token);
  json.field_if_set("ticket", ack.ticket);
  if (!ack.fields.empty()) {
    json.raw(ack.fields);
  }
  json.end_object();
}

void write_json(JsonWriter& json, const Refusal& refusal) {
  json.begin_object().field("type", "error");
  json.field_if_set("id", refusal.id);
  json.field("code", refusal.error.code);
  json.field_if_set("detail", refusal.error.detail);
  json.end_object();
}

void write_json(JsonWriter& json, const SeatLost& lost) {
  json.begin_object().field("type", "seat_lost");
  json.field("seat", lost.seat).field("reason", lost.reason).end_object();
}

void write_json(JsonWriter& json, const Bye& bye) {
  json.begin_object().field("type", "bye").field("reason", bye.reason).end_object();
}

void write_json(JsonWriter& json, const NewRoom& room) {
  json.begin_object().field("code", room.code).field("referee_key", room.referee_key).end_object();
}

}  // namespace livingboard
