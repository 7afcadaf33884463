#include "hub/replay.hpp"

#include <span>

#include "common/json_writer.hpp"
#include "match/frames.hpp"

namespace livingboard {
namespace {

/// A game's first stored frame also says which game it is, and with which options.
void write_heading_and_frame(JsonWriter& json, JsonValue first) {
  json.key("game").raw(first["game"].dump()).key("options").raw(first["options"].dump());
  json.key("frames").begin_array().begin_object();
  for (const std::string_view name : {"step", "position", "players"}) {
    json.key(name).raw(first[name].dump());
  }
  json.end_object();
}

}  // namespace

Result<std::string> replay_json(const std::vector<std::string>& frames) {
  if (frames.empty()) {
    return Error{ErrorCode::not_found};
  }
  JsonWriter json;
  begin_replay(json);
  if (!visit_json(frames.front(), [&](JsonValue first) { write_heading_and_frame(json, first); })) {
    return Error{ErrorCode::unreadable_room};
  }
  for (const std::string& frame : std::span{frames}.subspan(1)) {
    json.raw(frame);
  }
  return json.end_array().end_object().take();
}

}  // namespace livingboard
