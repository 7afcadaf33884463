#include "room/views/bulletin.hpp"

#include "common/json_writer.hpp"

namespace livingboard {

bool Bulletin::has_news_for(Reader reader) const {
  return sections_.has_step || !sections_.room.empty() || !sections_.phase.empty() ||
         (reader == Reader::screen && !sections_.presence.empty());
}

const std::shared_ptr<const std::string>& Bulletin::opening(Reader reader) {
  auto& opening = openings_[to_number(reader)];
  if (!opening) {
    JsonWriter json;
    json.begin_object().field("type", "state").field_if_set("snapshot", sections_.is_snapshot);
    write(json, reader);
    opening = std::make_shared<const std::string>(json.take());
  }
  return opening;
}

void Bulletin::write(JsonWriter& json, Reader reader) const {
  const auto section = [&](std::string_view name, std::string_view value) {
    if (!value.empty()) {
      json.key(name).raw(value);
    }
  };
  section("room", sections_.room);
  section("seats", sections_.seats);
  if (const Frame* const frame = sections_.frame) {
    section("position", frame->position);
    if (reader == Reader::playing) {
      section("step", step_json(frame->step, Detail::news));
    } else {
      section("step", frame->whole_step);
    }
  } else if (sections_.has_step) {
    json.key("position").null().key("step").null();
  }
  section("phase", sections_.phase);
  if (reader == Reader::screen) {
    section("presence", sections_.presence);
  }
}

}  // namespace livingboard
