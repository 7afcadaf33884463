#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "tests/support/world.hpp"

namespace livingboard::test {

using namespace std::chrono_literals;

/// "ack", or the code of an error.
std::string outcome(const json& reply);

/// One room in a fake world, with a referee, a spectator and some phones.
class Table {
 public:
  explicit Table(std::uint64_t seed = 1, const Limits& limits = {});

  /// Gives the outcome.
  std::string referee_sends(const std::string& type, json fields = json::object());
  /// For the phone's first seat and the open prompt, unless `fields` say otherwise.
  std::string sends(TestClient& phone, const std::string& type,
                    const json& fields = json::object());
  /// Answers with the choice whose path ends on `target`, or with 0 the one that has no path.
  std::string points(TestClient& phone, int target);

  TestClient& join(const json& fields);
  /// A new connection with the tokens of `phone`, which takes its place in `phones`.
  TestClient& resume(const TestClient& phone, const Caller& caller = World::local);
  /// After a crash, connects the referee, the spectator and every phone again.
  void reconnect_all();

  /// Seats so many people, and starts. Stage one is about to ask for hands.
  void start(int people, const json& settings = json::object());
  /// Starts stage two with people on just these squares, and skips ahead to the orders.
  void start_round(const std::vector<int>& red, const std::vector<int>& white, int it,
                   const json& settings = json::object());
  /// Lets time pass until the phase is of that kind.
  void await(const std::string& kind);

  /// The spectator's copy of a section.
  const json& seen(const char* section) const { return screen->state.at(section); }
  std::string phase() const;
  json seat(int id) const;
  /// The seat on that square: of the game, or else of the lobby.
  json seat_on(int square) const;
  /// The phone of that seat.
  TestClient& on(int square) const;

  World world;
  NewRoom room;
  TestClient* referee = nullptr;
  TestClient* screen = nullptr;
  std::vector<TestClient*> phones;
  /// What phones say in their hello.
  json features = json::array();

 private:
  void connect_screens();
};

}  // namespace livingboard::test
