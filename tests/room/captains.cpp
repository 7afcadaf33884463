#include "tests/room/captains.hpp"

#include <algorithm>

namespace livingboard::test {

void CaptainsTable::begin(Against against, const json& settings) {
  json wish{{"captains", against == Against::computer ? 1 : 2}, {"bot_level", "simple"}};
  wish.update(settings);
  ASSERT_EQ(referee_sends("configure", wish), "ack");
  TestClient& first = join({{"captain", true}});
  if (against == Against::other_phone) {
    join({{"captain", true}});
  } else if (against == Against::same_phone) {
    world.send(first, {{"type", "join"}, {"captain", true}});
  }
  ASSERT_EQ(seen("room")["status"], "playing");
}

json CaptainsTable::captain(const std::string& side) const {
  for (const json& seat : seen("seats")) {
    if (seat.contains("captain") && seat["side"] == side) {
      return seat;
    }
  }
  return nullptr;
}

TestClient& CaptainsTable::phone(const std::string& side) const {
  const int id = captain(side).at("id");
  return **std::ranges::find_if(phones, [&](auto* held) { return !held->own(id).is_null(); });
}

json CaptainsTable::led(const std::string& side) const {
  json entries = json::array();
  for (const json& entry : phone(side).state["you"]) {
    if (seat(entry["seat"]).value("led_by", json{}) == captain(side)["id"]) {
      entries.push_back(entry);
    }
  }
  return entries;
}

std::string CaptainsTable::says(const std::string& side, const std::string& type, json fields) {
  fields["seat"] = captain(side)["id"];
  return sends(phone(side), type, fields);
}

std::string CaptainsTable::answers(const std::string& side) {
  for (const json& entry : led(side)) {
    if (entry.contains("choices")) {
      return sends(phone(side), "answer",
                   {{"seat", entry["seat"]}, {"choice", entry["choices"][0]["id"]}});
    }
  }
  return "not offered";
}

void CaptainsTable::play_out() {
  const auto is_awaited = [&](const char* side) {
    return !captain(side).is_null() && own(side).contains("asked") && !own(side).contains("ready");
  };
  while (seen("room")["status"] == "playing") {
    const char* const side = is_awaited("red") ? "red" : "white";
    ASSERT_TRUE(is_awaited(side)) << "nobody is asked in " << phase();
    json orders = json::array();
    for (const json& entry : led(side)) {
      if (entry.contains("choices")) {
        orders.push_back({{"piece", seat(entry["seat"])["piece"]}, {"choice", 0}});
      }
    }
    ASSERT_EQ(phase() == "orders"    ? says(side, "orders", {{"orders", orders}})
              : phase() == "placing" ? says(side, "ready")
                                     : answers(side),
              "ack");
  }
}

}  // namespace livingboard::test
