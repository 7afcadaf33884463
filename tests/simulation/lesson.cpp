#include "tests/simulation/lesson.hpp"

#include <algorithm>
#include <limits>

#include "tests/simulation/audit.hpp"
#include "tests/simulation/habits.hpp"

namespace livingboard::test {
namespace {

/// More than the small board takes.
constexpr int class_size = 15;

/// Says whether anyone of that side comes on who had no piece.
bool check_rotation(const json& seats, const char* side) {
  int most_on = 0;
  int least_off = std::numeric_limits<int>::max();
  bool has_newcomer = false;
  for (const json& seat : seats) {
    if (seat["side"] != side || seat["holder"] == "bot" || seat.contains("absent") ||
        seat.contains("sits_out")) {
      continue;
    }
    if (seat["start"].is_null()) {
      least_off = std::min(least_off, seat.value("played", 0));
    } else {
      most_on = std::max(most_on, seat.value("played", 0));
      has_newcomer = has_newcomer || seat["piece"].is_null();
    }
  }
  require(most_on <= least_off, "unfair", "someone waits who has played less: " + seats.dump());
  return has_newcomer;
}

}  // namespace

void Lesson::witness(const json& message, const json& screen) {
  if (const json phase = message.value("phase", json{}); phase.is_object()) {
    recorded_phases += phase.contains("recording") && phase["kind"] != "walk" ? 1 : 0;
    overtimes += phase.contains("overtime") ? 1 : 0;
    const auto needs_time = [](const json& seat) { return seat.contains("needs_time"); };
    const bool may_wait = !screen["room"]["pause"].is_null() || phase["kind"] == "floor" ||
                          phase["kind"] == "hands" ||
                          std::ranges::any_of(screen["seats"], needs_time);
    require(!phase.contains("overtime") || may_wait, "unfair",
            "nobody has asked for this overtime");
  }
  if (message.contains("seats") && screen["room"]["status"] == "over") {
    for (const char* side : {"red", "white"}) {
      rotations += check_rotation(screen["seats"], side) ? 1 : 0;
    }
  }
}

std::vector<json> opening_of_lesson(Random& random) {
  json people = json::array();
  for (int number = 1; number <= class_size; ++number) {
    people.push_back({{"name", "P" + std::to_string(number)}, {"absent", random.one_in(10)}});
  }
  return {
      {{"type", "configure"}, {"orders_by", "pointing"}, {"size", 6}, {"minutes", random.below(3)}},
      {{"type", "configure"}, {"times", {{"think", 1}}}},
      {{"type", "enrol"}, {"people", people}},
      {{"type", "wait_for"}, {"seat", 1 + random.below(class_size)}, {"wait", true}},
      {{"type", "wait_for"}, {"seat", 1 + random.below(class_size)}, {"wait", true}},
      {{"type", "invite_helper"}, {"side", "white"}}};
}

json teachers_command(const TestClient& client, Random& random) {
  const json seat = any_seat(client, random);
  switch (random.below(8)) {
    case 0:
      return {{"type", "set_absent"}, {"seats", {seat}}, {"absent", random.one_in(3)}};
    case 1:
      return {{"type", "configure"}, {"minutes", random.below(3)}};
    case 2:
      return {{"type", "withdraw"}, {"seat", seat}, {"prompt", open_prompt(client)}};
    case 3:
      return {{"type", "end_game"}};
    default:
      return {{"type", "wait_for"}, {"seat", seat}, {"wait", !random.one_in(3)}};
  }
}

std::vector<json> pupil_commands(const TestClient& client, Random& random) {
  if (client.state["you"].empty()) {
    return {json{{"type", "join"}, {"seat", any_seat(client, random)}}};
  }
  const json& own = client.state["you"][0];
  if (own.contains("riddle")) {
    const json& squares = own["riddle"]["squares"];
    return {json{{"type", "guess"},
                 {"seat", own["seat"]},
                 {"prompt", open_prompt(client)},
                 {"square", squares[random.below(squares.size())]}}};
  }
  if (random.one_in(6)) {
    return {json{{"type", "wait_for"}, {"seat", own["seat"]}, {"wait", !random.one_in(3)}}};
  }
  return {};
}

}  // namespace livingboard::test
