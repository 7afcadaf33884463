#include "tests/room/table.hpp"

#include <algorithm>
#include <stdexcept>

namespace livingboard::test {
namespace {

void require_ack(const std::string& outcome) {
  if (outcome != "ack") {
    throw std::runtime_error{"the set-up was refused with " + outcome};
  }
}

}  // namespace

std::string outcome(const json& reply) {
  return reply.is_null() ? "no reply" : reply.value("code", "ack");
}

Table::Table(std::uint64_t seed, const Limits& limits)
    : world(seed, limits), room(*world.create_room()) {
  connect_screens();
}

std::string Table::referee_sends(const std::string& type, json fields) {
  fields["type"] = type;
  return outcome(world.send(*referee, std::move(fields)));
}

std::string Table::sends(TestClient& phone, const std::string& type, const json& fields) {
  json command{{"type", type}, {"seat", phone.own()["seat"]}, {"prompt", 1}};
  if (phone.state["phase"].is_object()) {
    command["prompt"] = phone.state["phase"]["prompt"];
  }
  command.update(fields);
  return outcome(world.send(phone, command));
}

std::string Table::points(TestClient& phone, int target) {
  const json own = phone.own();
  for (const json& choice : own.value("choices", json::array())) {
    if ((choice["path"].empty() ? 0 : choice["path"].back().get<int>()) == target) {
      return sends(phone, "answer", {{"choice", choice["id"]}});
    }
  }
  return "not offered";
}

TestClient& Table::join(const json& fields) {
  TestClient& phone = world.hello(room.code, {{"features", features}});
  json command{{"type", "join"}};
  command.update(fields);
  if (outcome(world.send(phone, command)) == "ack") {
    phones.push_back(&phone);
  }
  return phone;
}

TestClient& Table::resume(const TestClient& phone, const Caller& caller) {
  TestClient& again =
      world.hello(room.code, {{"tokens", phone.tokens}, {"features", features}}, caller);
  std::ranges::replace(phones, &phone, &again);
  return again;
}

void Table::reconnect_all() {
  connect_screens();
  for (const TestClient* const phone : phones) {
    resume(*phone);
  }
}

void Table::start(int people, const json& settings) {
  for (int number = 1; number <= people; ++number) {
    require_ack(outcome(join({{"name", "Player " + std::to_string(number)}}).reply()));
  }
  require_ack(referee_sends("configure", settings));
  require_ack(referee_sends("start"));
  if (phase() == "walk") {
    require_ack(referee_sends("skip"));
  }
}

void Table::start_round(const std::vector<int>& red, const std::vector<int>& white, int it,
                        const json& settings) {
  json correction{{"pieces", json::array()}};
  for (const auto& [side, squares] : {std::pair{"red", red}, {"white", white}}) {
    for (const int square : squares) {
      const auto piece = correction["pieces"].size();
      join({{"name", "On " + std::to_string(square)}, {"side", side}});
      correction["pieces"].push_back({{"piece", piece}, {"square", square}});
      if (square == it) {
        correction["it"] = piece;
      }
    }
  }
  start(0, settings);
  require_ack(referee_sends("correct", correction));
  while (phase() != "orders") {
    require_ack(referee_sends("skip"));
  }
}

void Table::await(const std::string& kind) {
  for (Duration waited{0}; phase() != kind; waited += 100ms) {
    if (waited > 5min) {
      throw std::runtime_error{"waited in vain for " + kind + ", in " + phase()};
    }
    world.pass(100ms);
  }
}

std::string Table::phase() const {
  return seen("phase").is_null() ? "none" : seen("phase")["kind"];
}

json Table::seat(int id) const {
  for (const json& seat : seen("seats")) {
    if (seat["id"] == id) {
      return seat;
    }
  }
  return nullptr;
}

json Table::seat_on(int square) const {
  const json& position = seen("position");
  for (const json& seat : seen("seats")) {
    const json& piece = seat["piece"];
    if (position.is_null() ? seat["start"] == square
                           : !piece.is_null() && position["squares"][piece.get<int>()] == square) {
      return seat;
    }
  }
  return nullptr;
}

TestClient& Table::on(int square) const {
  const int id = seat_on(square).at("id");
  for (TestClient* const phone : phones) {
    if (!phone->own(id).is_null()) {
      return *phone;
    }
  }
  throw std::runtime_error{"no phone is on " + std::to_string(square)};
}

void Table::connect_screens() {
  referee = &world.hello(room.code, {{"role", "referee"}, {"key", room.referee_key}});
  screen = &world.hello(room.code, {{"role", "spectator"}});
}

}  // namespace livingboard::test
