// What bounds a room's work, however long its bots play and however many watch.

#include <gtest/gtest.h>

#include "games/tag/rules.hpp"
#include "room/room.hpp"
#include "tests/room/table.hpp"

namespace livingboard::test {
namespace {

/// Its pieces come back at once, and there is neither a fuse nor a limit.
const json endless = json::parse(R"({"pace": "instant", "bot_level": "simple", "options": {
  "stage_one": false, "fuse": 0, "max_rounds": 0, "return_after": 1}})");

class LongGames : public testing::Test, public Table {
 protected:
  /// Starts a game of bots, which nobody stays to watch.
  void start_and_leave(const json& settings) {
    referee_sends("set_bots", {{"per_side", 12}});
    referee_sends("configure", settings);
    world.is_stalled = true;
    referee_sends("start");
    world.detach(*referee);
    world.detach(*screen);
    world.is_stalled = false;
    world.settle();
  }

  int stored_steps() const {
    return static_cast<int>(world.disk.rooms.begin()->second.games.at(1).size());
  }

  /// Adds steps that change nothing, at the referee's fastest allowed rate.
  void fix_nothing(int times) {
    for (int count = 0; count < times; ++count) {
      world.pass(50ms);
      referee_sends("correct");
      screen->log.clear();
      referee->log.clear();
    }
  }
};

TEST_F(LongGames, WithNobodyConnectedBotsPlaySlowlyAndThenPause) {
  start_and_leave(endless);
  world.pass(1s);
  EXPECT_LE(stored_steps(), 23);
  world.pass(5min);
  EXPECT_EQ(stored_steps(), 1'001);
  EXPECT_EQ((*world.view(room.code))["room"]["pause"], "idle");
}

TEST_F(LongGames, AnOrdinaryGameOfBotsEndsWithNobodyConnected) {
  start_and_leave({{"pace", "instant"}, {"bot_level", "simple"}});
  world.pass(1min);
  EXPECT_EQ((*world.view(room.code))["room"]["status"], "over");
}

TEST_F(LongGames, AGameEndsAtItsLimitOfStepsAndCannotBeTakenUpAgain) {
  start(4, {{"game", "classic"}, {"pace", "manual"}});
  for (TestClient* const phone : phones) {
    world.detach(*phone);
  }
  fix_nothing(max_steps - 2);
  EXPECT_EQ(seen("room")["status"], "playing");
  fix_nothing(1);
  EXPECT_EQ(seen("position")["result"]["reason"], "too_long");
  EXPECT_EQ(referee_sends("undo"), "nothing_to_undo");
  EXPECT_EQ(stored_steps(), max_steps);
}

TEST_F(LongGames, AnUndoReachesThroughTheRecentStepsAlikeBeforeAndAfterARestart) {
  start(4, {{"game", "classic"}, {"pace", "manual"}});
  fix_nothing(2 * recent_steps);
  EXPECT_EQ(seen("position")["undoable"], recent_steps - 1);
  referee_sends("undo", {{"steps", 60}});
  referee_sends("rename", {{"seat", 1}, {"name", "Kim"}});
  const json position = seen("position");
  world.crash();
  reconnect_all();
  EXPECT_EQ(seen("position"), position);
  EXPECT_EQ(referee_sends("undo", {{"steps", position["undoable"]}}), "ack");
}

TEST_F(LongGames, SomeoneWhoWentOutRoundsAgoIsStillToldWhyAfterARestart) {
  start_round({1, 2, 10}, {15, 31, 32}, 32);
  const TestClient& jumped = on(15);
  points(on(10), 19);
  for (const char* kind : {"walk", "orders", "walk", "orders", "walk"}) {
    await(kind);
  }
  world.crash();
  EXPECT_EQ(resume(jumped).own()["instruction"]["reason"], "jumped");
}

TEST(Onlookers, CostNothingUntilThereIsNewsForThem) {
  Random random{1};
  const RoomContext context{.games = {&tag::rules()}, .entropy = [&] { return random.next(); }};
  Room room{RoomState{.code = RoomCode::parse("BBBBB").value(),
                      .key = Digest::of("key"),
                      .settings = Settings::usual(tag::rules(), context)},
            context,
            {}};
  const auto looks_for = [&](int client, const json& command) {
    room.take_output();
    room.receive(static_cast<ClientId>(client), parse_request(command.dump(), 4), {});
    return room.take_output().looks;
  };
  for (int client = 0; client < 2'000; ++client) {
    const command::Hello hello{.role = client % 2 == 0 ? Role::player : Role::referee,
                               .key = "key"};
    ASSERT_TRUE(room.connect(static_cast<ClientId>(client), hello, std::nullopt, "", {}));
  }
  EXPECT_EQ(looks_for(0, {{"type", "join"}, {"name", "Kim"}}), 2'000);
  EXPECT_EQ(looks_for(2, {{"type", "ping"}}), 0);
  EXPECT_EQ(looks_for(2, {{"type", "ping"}, {"visible", false}}), 1);
  EXPECT_EQ(looks_for(1, {{"type", "ping"}, {"visible", false}}), 1);
  EXPECT_EQ(looks_for(0, {{"type", "ready"}, {"seat", 1}}), 1);
}

}  // namespace
}  // namespace livingboard::test
