#include "match/frames.hpp"

#include "common/json_reader.hpp"
#include "common/json_writer.hpp"

namespace livingboard {
namespace {

constexpr int replay_version = 1;

}  // namespace

Step Step::read(JsonValue saved) {
  const auto act = from_name<Act>(saved["cause"].as<std::string>());
  Step step{.index = saved["index"].as<int>(),
            .cause = act ? Cause{*act} : saved["cause"].as<Question>(),
            .piece = saved.optional<PieceId>("piece"),
            .undone = saved.optional<int>("undone").value_or(0)};
  for (const JsonValue& event : saved["events"].items()) {
    step.events.push_back(Event::read(event));
  }
  return step;
}

std::string step_json(const Step& step, Detail detail) {
  JsonWriter json;
  json.begin_object().field("index", step.index);
  std::visit([&](auto cause) { json.field("cause", cause); }, step.cause);
  json.field_if_set("piece", step.piece).field_if_set("undone", step.undone);
  json.key("events").begin_array();
  for (const Event& event : step.events) {
    if (detail == Detail::all || (event.kind != EventKind::go && event.kind != EventKind::stay)) {
      json.value(event);
    }
  }
  return json.end_array().end_object().take();
}

void begin_replay(JsonWriter& json) {
  json.begin_object().field("format", "livingboard-replay").field("version", replay_version);
}

void describe(JsonWriter& json, const Frame& frame) {
  json.key("step").raw(frame.whole_step).key("position").raw(frame.position);
  if (!frame.players.empty()) {
    json.key("players").raw(frame.players);
  }
}

}  // namespace livingboard
