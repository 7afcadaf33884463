#include "hub/replays.hpp"

#include <map>
#include <memory>
#include <utility>

#include "common/json_reader.hpp"
#include "common/json_writer.hpp"
#include "match/frames.hpp"

namespace livingboard {
namespace {

/// One game's frames, for the reader's thread.
struct GameFrames {
  Store& store;
  RoomCode code;
  int game = 0;
  /// By index. The store may have some of them too.
  std::map<int, std::string> unsaved;

  /// Shows them to `visit` in order, until it returns false.
  Status each(const std::function<bool(std::string_view)>& visit) const {
    int index = 0;
    bool wants_more = true;
    Status status = store.read_frames(code, game, [&](std::string_view frame) {
      ++index;
      return wants_more = visit(frame);
    });
    for (; wants_more && unsaved.contains(index); ++index) {
      wants_more = visit(unsaved.at(index));
    }
    return status;
  }
};

/// A game's first stored frame also says which game it is, and with which options.
Result<std::string> heading_and_first_frame(std::string_view frame) {
  auto text = read_json(frame, [](JsonValue first) {
    JsonWriter json;
    begin_replay(json);
    json.key("game").raw(first["game"].dump()).key("options").raw(first["options"].dump());
    json.key("frames").begin_array().begin_object();
    for (const std::string_view name : {"step", "position", "players"}) {
      json.key(name).raw(first[name].dump());
    }
    return json.end_object().take();
  });
  return text ? std::move(text) : Error{ErrorCode::unreadable_room};
}

Result<std::string> replay_json(const GameFrames& frames, std::size_t max_bytes) {
  constexpr std::string_view closing = "]}";
  Result<std::string> json = Error{ErrorCode::not_found};
  std::size_t count = 0;
  std::size_t bytes = closing.size();
  const Status measured = frames.each([&](std::string_view frame) {
    if (count++ == 0) {
      json = heading_and_first_frame(frame);
    }
    bytes += count == 1 && json ? json->size() : frame.size() + 1;
    return json && bytes <= max_bytes;
  });
  if (!measured || !json) {
    return measured ? json.error() : measured.error();
  }
  if (bytes > max_bytes) {
    return Error{ErrorCode::too_large, "replay"};
  }

  // Meanwhile the game may have grown, or been deleted.
  json->reserve(bytes);
  std::size_t taken = 0;
  const Status built = frames.each([&](std::string_view frame) {
    if (taken++ > 0) {
      json->append(",").append(frame);
    }
    return taken < count;
  });
  if (!built || taken < count) {
    return built ? Error{ErrorCode::not_found} : built.error();
  }
  json->append(closing);
  return json;
}

}  // namespace

void Replays::read(RoomCode code, int game, std::function<void(Result<std::string>)> reply) {
  queue_.add(code, [this, code, game, reply = std::move(reply)] {
    GameFrames frames{store_, code, game};
    // While the store is saving, a step that it lacks may not be shown yet.
    if (!ledger_.is_saving()) {
      ledger_.each_unsaved(code, [&](const Record& record) {
        if (const auto* const step = std::get_if<StepRecord>(&record); step && step->game == game) {
          frames.unsaved[step->index] = step->frame;
        }
      });
    }
    const auto json = std::make_shared<Result<std::string>>(Error{ErrorCode::server_full});
    return RoomQueue::Task{
        [json, frames = std::move(frames), max = max_bytes_] { *json = replay_json(frames, max); },
        [json, reply](bool /*is_done*/) { reply(std::move(*json)); }};
  });
}

}  // namespace livingboard
