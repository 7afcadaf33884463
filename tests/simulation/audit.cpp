#include "tests/simulation/audit.hpp"

namespace livingboard::test {
namespace {

void require_equal(const json& one, const json& other, const char* fault, const std::string& what) {
  if (one != other) {
    require(false, fault, what + ": " + one.dump() + " is not " + other.dump());
  }
}

/// Leaves out what may rightly differ: a client counts the time down by itself, and a phone that
/// has just been given a seat may have heard the last step in more detail.
json comparable(json state) {
  if (state["phase"].is_object()) {
    state["phase"].erase("remaining_ms");
    state["phase"].erase("game_ms");
  }
  state.erase("deleted_in_s");
  if (state["step"].is_object() && !state.contains("presence")) {
    state["step"].erase("events");
  }
  return state;
}

}  // namespace

void require(bool holds, const char* fault, const std::string& what) {
  if (!holds) {
    throw Violation{std::string{fault} + ": " + what};
  }
}

void check_stored(const json& message, const FakeDisk::Stored& stored) {
  if (const json position = message.value("position", json{}); !position.is_null()) {
    const auto game = stored.games.find(position["number"]);
    const int index = message["step"]["index"];
    require(game != stored.games.end() && game->second.contains(index), "lost",
            "a step was shown before it was stored");
    const std::string& frame = game->second.at(index).frame;
    require_equal(json::parse(frame)["position"], position, "lost", "the stored position");
  }
  if (message.contains("seats") || message.contains("token")) {
    const int last_seat = json::parse(stored.room.json)["roster"]["last_seat"];
    int highest = message.value("seat", 0);
    for (const json& seat : message.value("seats", json::array())) {
      highest = std::max(highest, seat["id"].get<int>());
    }
    require(highest <= last_seat, "lost", "a seat was shown before it was stored");
  }
}

void check_same_view(const json& held, const json& snapshot) {
  const json ours = comparable(held);
  const json theirs = comparable(snapshot);
  for (const auto& [section, value] : theirs.items()) {
    require_equal(ours.value(section, json{}), value, "diverged", section);
  }
}

void check_survived(const json& before, const json& after) {
  for (const char* section : {"seats", "position", "step"}) {
    require_equal(after[section], before[section], "lost", section);
  }
  for (const char* field : {"settings", "score", "games", "status"}) {
    require_equal(after["room"][field], before["room"][field], "lost", field);
  }
  if (before["room"]["status"] == "playing") {
    require_equal(after["phase"]["prompt"], before["phase"]["prompt"], "lost", "the prompt");
    require(!after["room"]["pause"].is_null(), "lost", "a game came back running");
  }
}

bool is_running(const json& view) {
  const json& room = view["room"];
  const json& phase = view["phase"];
  const bool awaits_referee = phase.contains("recording") && !phase.contains("remaining_ms");
  return !awaits_referee && room["status"] == "playing" && room["pause"].is_null() &&
         room["settings"]["pace"] != "manual" && room["settings"]["pace"] != "untimed";
}

void check_time_runs(const json& view) {
  if (is_running(view)) {
    require(view["phase"].is_object() && view["phase"].value("remaining_ms", 0) > 0, "hung",
            "no time runs in " + view["phase"].dump());
  }
}

}  // namespace livingboard::test
