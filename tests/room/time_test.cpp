#include <gmock/gmock.h>

#include "tests/room/classroom.hpp"

namespace livingboard::test {
namespace {

class Waiting : public testing::Test, public Classroom {
 protected:
  void start_chase(const json& settings = json::object()) {
    start_round({1, 10}, {23, 32}, 10, settings);
  }
  /// How long from now until It may start the count.
  Duration time_to_count() {
    Duration waited{0};
    for (; !on(10).own().contains("can_count") && phase() == "orders" && waited < 5min;
         waited += 500ms) {
      world.pass(500ms);
    }
    return waited;
  }
  void asks_for_time(TestClient& phone) {
    ASSERT_EQ(sends(phone, "wait_for", {{"wait", true}}), "ack");
  }
  bool is_last_round() const { return seen("phase").contains("last_round"); }
  /// Nobody moves.
  void skip_round() {
    const json prompt = seen("phase")["prompt"];
    while (phase() != "none" && (seen("phase")["prompt"] == prompt || phase() == "walk")) {
      ASSERT_EQ(referee_sends("skip"), "ack");
    }
  }
};

TEST_F(Waiting, TheWaitForTheCountFollowsThePaceAndTheTimeForOrders) {
  start_chase();
  EXPECT_EQ(time_to_count(), 5s);
  referee_sends("configure", {{"pace", "relaxed"}});
  EXPECT_EQ(time_to_count(), 7'500ms);
  referee_sends("configure", {{"pace", "normal"}, {"times", {{"orders", 180}}}});
  EXPECT_EQ(time_to_count(), 60s);
  referee_sends("configure", {{"times", {{"count", 20}}}});
  referee_sends("configure", {{"times", {{"orders", 90}}}});
  EXPECT_EQ(time_to_count(), 20s);
}

TEST_F(Waiting, TheWaitForTheCountGrowsWithASharedDevice) {
  start_chase();
  for (const int square : {1, 23, 32}) {
    referee_sends("hand_over", {{"seat", seat_on(square)["id"]}, {"to", "dashboard"}});
  }
  skip_round();
  EXPECT_EQ(time_to_count(), 25s);
}

TEST_F(Waiting, WhenTheRefereeCallsEachStepOnlyAllOrdersLetItCount) {
  start_chase({{"pace", "manual"}});
  world.pass(10min);
  EXPECT_EQ(sends(on(10), "count"), "too_early");
  for (TestClient* const phone : phones) {
    points(*phone, 0);
  }
  EXPECT_EQ(sends(on(10), "count"), "ack");
}

TEST_F(Waiting, TheCountWaitsForSomeoneWhoAsks) {
  start_chase();
  asks_for_time(on(23));
  world.pass(60s);
  EXPECT_EQ(seen("phase")["overtime"], true);
  EXPECT_EQ(sends(on(10), "count"), "too_early");
  points(on(23), 19);
  EXPECT_EQ(phase(), "countdown");
  EXPECT_FALSE(seen("phase").contains("overtime"));
}

TEST_F(Waiting, PatienceEndsAndTheRefereeCanSkipIt) {
  start_chase();
  EXPECT_EQ(sends(on(1), "wait_for", {{"seat", seat_on(23)["id"]}, {"wait", true}}),
            "not_your_seat");
  referee_sends("wait_for", {{"seat", seat_on(23)["id"]}, {"wait", true}});
  world.pass(134s);
  EXPECT_EQ(phase(), "orders");
  world.pass(1s);
  EXPECT_EQ(phase(), "countdown");
  await("orders");
  world.pass(20s);
  referee_sends("skip");
  EXPECT_EQ(phase(), "countdown");
}

TEST_F(Waiting, AWalkWaitsOnlyIfThatPersonHasToMove) {
  start_chase();
  TestClient& slow = on(23);
  asks_for_time(slow);
  points(slow, 19);
  await("walk");
  world.pass(60s);
  EXPECT_EQ(slow.own()["awaited"], true);
  EXPECT_EQ(sends(on(1), "ready"), "not_now");
  EXPECT_EQ(sends(slow, "ready"), "ack");
  EXPECT_EQ(phase(), "orders");

  points(slow, 0);
  await("walk");
  world.pass(8s);
  EXPECT_EQ(phase(), "orders");
}

TEST_F(Waiting, TheFloorWaitsTooAndSoDoesTheCountForARecordedPlayer) {
  start(4);
  asks_for_time(*phones[0]);
  referee_sends("give_floor", {{"seat", 1}});
  world.pass(100s);
  EXPECT_EQ(phase(), "floor");

  Classroom other;
  other.start_pointing();
  other.referee_sends("wait_for", {{"seat", 1}, {"wait", true}});
  other.world.pass(100s);
  EXPECT_EQ(other.phase(), "orders");
}

TEST_F(Waiting, ALastRoundIsCalledWhenTheMinutesAreUpAndIsWalkedToItsEnd) {
  start_chase({{"minutes", 2}, {"pace", "manual"}});
  world.pass(2min);
  EXPECT_FALSE(is_last_round());
  skip_round();
  EXPECT_TRUE(is_last_round());
  while (phase() != "walk") {
    referee_sends("skip");
  }
  referee_sends("skip");
  EXPECT_EQ(seen("position")["result"]["reason"], "time_up");
  EXPECT_EQ(seen("position")["result"]["winner"], "white");

  referee_sends("undo");
  EXPECT_TRUE(is_last_round());
  referee_sends("end_game");
  referee_sends("start");
  EXPECT_EQ(seen("phase")["game_ms"], 120'000);
}

TEST_F(Waiting, TheMinutesStandStillInAPauseAndOutlastARestart) {
  start_chase({{"minutes", 5}, {"pace", "manual"}});
  world.pass(1min);
  referee_sends("pause");
  world.pass(8min);
  referee_sends("resume");
  world.pass(1min);
  skip_round();
  world.crash();
  world.pass(1h);
  reconnect_all();
  EXPECT_EQ(seen("phase")["game_ms"], 180'000);
  referee_sends("configure", {{"minutes", 1}});
  EXPECT_EQ(seen("phase")["game_ms"], 60'000);
}

TEST_F(Waiting, InAGameOfTurnsEachSideGetsALastOne) {
  enrol(4);
  start(0, {{"game", "classic"}, {"orders_by", "pointing"}, {"minutes", 1}});
  world.pass(1min);
  int last_turns = 0;
  while (phase() != "none") {
    last_turns += is_last_round() ? 1 : 0;
    ASSERT_EQ(records(*referee, seen("position")["turn"] == "red" ? 1 : 2), "ack");
    referee_sends("skip");
  }
  EXPECT_EQ(last_turns, 2);
  EXPECT_EQ(seen("position")["result"]["reason"], "time_up");
}

TEST_F(Waiting, APresetsLengthFollowsTheHeadCountThePaceAndTheLimit) {
  const auto standard = [&] { return seen("room")["usual_minutes"]["standard"]; };
  enrol(8);
  const json few = standard();
  enrol(16);
  const json usual = standard();
  EXPECT_EQ(usual, json({{"from", 9}, {"to", 18}}));
  EXPECT_LT(few["to"], usual["to"]);
  referee_sends("configure", {{"pace", "relaxed"}});
  EXPECT_GT(standard()["from"], usual["from"]);
  referee_sends("configure", {{"minutes", 15}});
  EXPECT_EQ(standard()["to"], 16);
  EXPECT_FALSE(seen("room")["usual_minutes"].contains("as_written"));
}

}  // namespace
}  // namespace livingboard::test
