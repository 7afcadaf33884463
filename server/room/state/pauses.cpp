#include "room/state/pauses.hpp"

#include "common/json_reader.hpp"
#include "common/json_writer.hpp"

namespace livingboard {

Pauses Pauses::read(JsonValue room) {
  Pauses pauses;
  if (const auto held = room.find("pauses")) {
    pauses.last_id_ = room["last_pause"].as<std::uint32_t>();
    for (const JsonValue& pause : held->items()) {
      pauses.held_.push_back({pause["reason"].as<PauseReason>(), pause["id"].as<PauseId>()});
    }
  } else if (const auto only = room.optional<PauseReason>("pause")) {  // As 0.1.0 stored it.
    pauses.begin(*only);
  }
  return pauses;
}

void Pauses::save(JsonWriter& json) const {
  json.field("last_pause", last_id_).key("pauses").begin_array();
  for (const Pause& pause : held_) {
    json.begin_object().field("reason", pause.reason).field("id", pause.id).end_object();
  }
  json.end_array();
}

std::optional<PauseReason> Pauses::reason() const {
  return held_.empty() ? std::nullopt : std::optional{held_.back().reason};
}

std::optional<PauseId> Pauses::id() const {
  return held_.empty() ? std::nullopt : std::optional{held_.back().id};
}

void Pauses::begin(PauseReason wanted) {
  if (wanted == reason()) {
    return;
  }
  if (wanted != PauseReason::floor_check) {
    end_all();
  }
  held_.push_back({wanted, PauseId{++last_id_}});
}

bool Pauses::end(PauseId pause) {
  return std::erase_if(held_, [&](const Pause& held) { return held.id == pause; }) > 0;
}

}  // namespace livingboard
