#include "match/frames.hpp"

#include "common/json_writer.hpp"

namespace livingboard {
namespace {

constexpr int replay_version = 1;

void write_result(JsonWriter& json, const Match& match, Verdict verdict) {
  json.begin_object().field("winner", verdict.winner).field("reason", verdict.ending);
  json.key("tally").begin_array();
  for (const PieceId piece : match.game().board().pieces()) {
    const Tally& tally = match.tally(piece);
    json.begin_object().field("tags", tally.tags).field("jumps", tally.jumps).end_object();
  }
  json.end_array().end_object();
}

}  // namespace

std::string position_json(const Match& match, int number) {
  const Game& game = match.game();
  JsonWriter json;
  describe(json.begin_object().field("number", number), game.board());
  game.describe(json.field("undoable", match.undoable()));
  if (const auto verdict = game.verdict()) {
    write_result(json.key("result"), match, *verdict);
  }
  return json.end_object().take();
}

std::string step_json(const Step& step, Detail detail) {
  JsonWriter json;
  json.begin_object().field("index", step.index).field("cause", step.cause);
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

void begin_frame(JsonWriter& json, const Match& match, int number) {
  json.begin_object().key("step").raw(step_json(match.last_step(), Detail::all));
  json.key("position").raw(position_json(match, number));
}

}  // namespace livingboard
