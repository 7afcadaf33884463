#include "tests/simulation/floor.hpp"

#include <algorithm>
#include <utility>

#include "tests/simulation/audit.hpp"

namespace livingboard::test {
namespace {

/// For each seat that a screen speaks to, its walk or null. A dashboard speaks to the cones too.
std::map<int, json> walks_on(const json& screen) {
  std::map<int, json> walks;
  for (const json& own : screen.value("you", json::array())) {
    walks[own["seat"]] = own.value("walk", json{});
  }
  if (!screen.contains("you") || !screen.contains("presence")) {
    return walks;
  }
  const json& owed = screen["presence"]["walks"];
  for (const json& seat : screen["seats"]) {
    if (seat["holder"] == "bot") {
      const auto walk =
          std::ranges::find(owed, seat["id"], [](const json& it) { return it["seat"]; });
      walks[seat["id"]] = walk == owed.end() ? json{} : *walk;
    }
  }
  return walks;
}

}  // namespace

std::vector<json> Floor::follow(const json& screen, Stamp stamp) {
  const std::map<int, json> walks = walks_on(screen);
  const bool asks = screen["phase"].is_object() && screen["phase"]["kind"] != "walk";
  std::vector<json> shown;
  for (const json& seat : screen["seats"]) {
    const auto walk = walks.find(seat["id"]);
    if (walk != walks.end() && walk->second.is_object()) {
      shown.push_back(walk->second["id"]);
    }
    if (walk == walks.end() || stamp < bodies_[walk->first].heard) {
      continue;
    }
    Body& body = bodies_[walk->first];
    body.heard = stamp;
    if (walk->second.is_object()) {
      body.square = walk->second["to"];
    }
    if (asks && body.square) {
      const json& piece = seat["piece"];
      const json square =
          piece.is_null() ? json(0) : screen["position"]["squares"][piece.get<int>()];
      ++checks_;
      require(
          square == *body.square, "astray",
          seat.dump() + " stands on " + std::to_string(*body.square) + ", not " + square.dump());
    }
  }
  return shown;
}

void Floor::forget_all_but(const json& seats) {
  std::erase_if(bodies_, [&](const auto& body) {
    return std::ranges::none_of(seats, [&](const json& seat) { return seat["id"] == body.first; });
  });
}

void Floor::witness(const json& screen, Stamp stamp) {
  const bool has_time =
      screen["position"].is_null() || screen["room"]["settings"]["pace"] != "instant";
  const bool is_anywhere = !std::exchange(had_time_to_walk_, has_time) || !has_time;
  for (const json& seat : screen["seats"]) {
    // Whoever is absent has left the floor, and need not be told to.
    if (is_anywhere || seat.contains("absent")) {
      bodies_[seat["id"]] = {std::nullopt, stamp};
    }
  }
}

}  // namespace livingboard::test
