// The same storm, with visitors who take all that the limits allow.

#include <deque>
#include <string>

#include <gtest/gtest.h>

#include "tests/simulation/audit.hpp"
#include "tests/simulation/simulation.hpp"

namespace livingboard::test {
namespace {

class GreedyClients {
 public:
  GreedyClients(World& world, std::string ordinary_room, std::uint64_t seed)
      : world_(world), ordinary_room_(std::move(ordinary_room)), random_(seed) {
    start_deserted_game();
  }

  void act() {
    switch (random_.below(20)) {
      case 0:
        return read_slowly();
      case 1:
        return ask_for_replays();
      case 2:
        return ping_without_a_seat();
      case 3:
        return create_rooms();
      default:
        return;
    }
  }

  int cut_off() const { return cut_off_; }

 private:
  void start_deserted_game() {
    const bool was_stalled = std::exchange(world_.is_stalled, false);
    const NewRoom room = *world_.create_room();
    TestClient& referee = world_.hello(room.code, {{"role", "referee"}, {"key", room.referee_key}});
    const json options{{"stage_one", false}, {"fuse", 0}, {"max_rounds", 0}, {"return_after", 1}};
    world_.send(referee, {{"type", "configure"},
                          {"pace", "instant"},
                          {"bot_level", "simple"},
                          {"options", options}});
    world_.send(referee, {{"type", "set_bots"}, {"per_side", 4}});
    world_.is_stalled = true;
    world_.send(referee, {{"type", "start"}});
    world_.detach(referee);
    world_.is_stalled = was_stalled;
    own_room_ = room.code;
  }

  /// As connections do that never take their answers.
  void read_slowly() {
    Budget& budget = world_.hub().budget();
    for (int count = 0; count < 10; ++count) {
      auto& account = readers_.emplace_back(budget, 0, [this] { ++cut_off_; });
      require(account.add(budget.limit() / 8), "starved", "the newest reader was cut off");
      require(budget.used() <= budget.limit(), "bloated", "the budget is overspent");
    }
  }

  void ask_for_replays() {
    for (const std::string& code : {own_room_, own_room_, ordinary_room_}) {
      world_.hub().read_replay(code, 1, World::local, [](const Result<std::string>& /*json*/) {});
    }
  }

  void ping_without_a_seat() {
    Hub& hub = world_.hub();
    TestClient& phone = world_.attach(ordinary_room_);
    phone.intercept = [](const std::string& /*text*/) {};
    hub.receive(phone.id, R"({"type":"hello","version":1,"role":"player"})");
    for (std::size_t pings = random_.below(400); pings > 0; --pings) {
      hub.receive(phone.id, R"({"type":"ping"})");
    }
  }

  void create_rooms() {
    for (int count = 0; count < 40; ++count) {
      world_.hub().create_room(R"({"game":"tag"})", World::local, [](const Result<NewRoom>&) {});
    }
  }

  World& world_;
  std::string ordinary_room_;
  std::string own_room_;
  Random random_;
  std::deque<Budget::Account> readers_;
  int cut_off_ = 0;
};

TEST(Simulation, GreedyClientsCostAnOrdinaryRoomNothing) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    try {
      Simulation simulation{seed % 2 == 0 ? "tag" : "enchanted", seed, Simulation::Company::people};
      GreedyClients greedy{simulation.world(), simulation.code(), ~seed};
      for (int count = 0; count < 250; ++count) {
        greedy.act();
        simulation.step();
      }
      simulation.finish();
      EXPECT_GT(greedy.cut_off(), 0);
    } catch (const std::exception& fault) {
      FAIL() << "seed " << seed << ": " << fault.what();
    }
  }
}

}  // namespace
}  // namespace livingboard::test
