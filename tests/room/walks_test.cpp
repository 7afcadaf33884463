// A walk is owed until it is done.

#include <gtest/gtest.h>

#include "tests/room/table.hpp"

namespace livingboard::test {
namespace {

class Walking : public testing::Test, public Table {
 protected:
  Walking() { features = {"walks"}; }

  /// Red's 10 steps to 14, and everyone has done their earlier walks.
  TestClient& play_a_step() {
    start_round({1, 2, 10}, {23, 31, 32}, 32);
    tick_off_all();
    TestClient& walker = on(10);
    points(walker, 14);
    await("walk");
    return walker;
  }

  json owed() {
    world.pass(250ms);
    return seen("presence")["walks"];
  }

  void tick_off_all() {
    for (const json& walk : owed()) {
      referee_sends("walked", {{"walks", {walk["id"]}}});
    }
  }

  void show(TestClient& phone) { sends(phone, "walked", {{"walks", {phone.own()["walk"]["id"]}}}); }

  /// Without its id and seat; null if there is none.
  static json walk_of(const TestClient& phone) {
    json walk = phone.own()["walk"];
    if (walk.is_object()) {
      walk.erase("id");
      walk.erase("seat");
    }
    return walk;
  }
};

TEST_F(Walking, AWalkThatWasShownIsDoneWhenItsTimeEnds) {
  TestClient& walker = play_a_step();
  show(walker);
  EXPECT_EQ(walk_of(walker), json({{"from", 10}, {"to", 14}}));
  EXPECT_EQ(walk_of(on(1)), nullptr);
  EXPECT_EQ(owed(), json::array()) << "nobody need read out what a phone shows";
  await("orders");
  EXPECT_EQ(walk_of(walker), nullptr);
}

TEST_F(Walking, APhoneThatSilentlyLostItsNetworkStillOwesItsWalk) {
  const TestClient& walker = play_a_step();
  await("orders");
  EXPECT_EQ(owed().at(0)["to"], 14);
  TestClient& back = resume(walker);
  EXPECT_EQ(walk_of(back), json({{"from", 10}, {"to", 14}, {"confirm", true}}));
  show(back);
  EXPECT_EQ(walk_of(back), nullptr);
  EXPECT_EQ(owed(), json::array());
}

TEST_F(Walking, AWalkThatFlashesPastAfterAStallIsStillOwed) {
  TestClient& walker = play_a_step();
  const json id = walker.own()["walk"]["id"];
  await("orders");
  sends(walker, "walked", {{"walks", {id}}});
  EXPECT_EQ(walk_of(walker), json({{"from", 10}, {"to", 14}, {"confirm", true}}));
}

TEST_F(Walking, TheConeOfABotThatLeavesMustBeTakenOff) {
  referee_sends("set_bots", {{"per_side", 3}});
  tick_off_all();
  referee_sends("set_bots", {{"per_side", 4}});
  referee_sends("set_bots", {{"per_side", 2}});
  const json cones = seen("presence")["stray_cones"];
  ASSERT_EQ(cones.size(), 2U) << "the fourth of each side was never put down";
  EXPECT_EQ(cones[0]["from"], 3);
  EXPECT_EQ(cones[1]["from"], 30);
  referee_sends("walked", {{"walks", {cones[0]["id"]}}});
  world.pass(1s);
  EXPECT_EQ(seen("presence")["stray_cones"], json::array({cones[1]}));
}

TEST_F(Walking, AClientThatDoesNotReportHasWalkedOnlyIfItWasAwake) {
  features = json::array();
  TestClient& walker = play_a_step();
  await("orders");
  EXPECT_EQ(walk_of(walker), nullptr);

  points(walker, 17);
  sends(walker, "ping", {{"visible", false}});
  await("walk");
  await("orders");
  EXPECT_EQ(walk_of(walker), json({{"from", 14}, {"to", 17}, {"confirm", true}}));
}

TEST_F(Walking, NoPhoneCanReportAnothersWalk) {
  const TestClient& walker = play_a_step();
  await("orders");
  EXPECT_EQ(sends(on(1), "walked", {{"walks", {walker.own()["walk"]["id"]}}}), "ack");
  EXPECT_EQ(walk_of(walker)["to"], 14);
}

TEST_F(Walking, AnUndosWalkOutlastsAFixThatOnlyNamesItAndAnotherUndo) {
  TestClient& walker = play_a_step();
  show(walker);
  await("orders");
  referee_sends("undo");
  referee_sends("correct", {{"it", 0}});
  for (int times = 0; times < 2; ++times) {
    EXPECT_EQ(phase(), "walk");
    EXPECT_EQ(seen("phase")["remaining_ms"], 8'000);
    EXPECT_EQ(walk_of(walker), json({{"from", 14}, {"to", 10}}));
    EXPECT_EQ(walker.own()["instruction"]["kind"], "go");
    EXPECT_EQ(walker.own()["fresh"], true);
    referee_sends("undo");
  }
}

TEST_F(Walking, ARestartDuringAWalkHoldsItAgainAndOneAfterItDoesNot) {
  play_a_step();
  world.crash();
  reconnect_all();
  referee_sends("resume");
  EXPECT_EQ(phase(), "walk");
  EXPECT_EQ(walk_of(on(14)), json({{"to", 14}}));

  await("orders");
  world.crash();
  reconnect_all();
  EXPECT_EQ(phase(), "orders");
}

TEST_F(Walking, ASubstituteDuringOrdersIsToldToWalkOnAndTheOtherToStepOff) {
  TestClient& walker = play_a_step();
  show(walker);
  await("orders");
  const TestClient& late = join({{"name", "Lee"}});
  referee_sends("substitute", {{"seat", walker.own()["seat"]}, {"with", late.own()["seat"]}});
  EXPECT_EQ(walk_of(late), json({{"from", 0}, {"to", 14}, {"confirm", true}}));
  EXPECT_EQ(walk_of(walker), json({{"from", 14}, {"to", 0}, {"confirm", true}}));
}

TEST_F(Walking, TheLastRoundsWalkIsOwedThoughTheGameIsOver) {
  start_round({1, 2, 10}, {15, 32}, 32);
  tick_off_all();
  const TestClient& jumped = on(15);
  points(on(10), 19);
  await("none");
  EXPECT_EQ(walk_of(on(19)), json({{"from", 10}, {"to", 19}, {"confirm", true}}));
  EXPECT_EQ(walk_of(jumped), json({{"from", 15}, {"to", 0}, {"confirm", true}}));
}

TEST_F(Walking, InTheLobbyOnlyASquareThatChangesMustBeConfirmed) {
  TestClient& first = join({{"name", "Kim"}, {"side", "red"}});
  TestClient& second = join({{"name", "Lee"}, {"side", "red"}});
  EXPECT_EQ(walk_of(second), json({{"from", 0}, {"to", 2}}));
  show(second);
  sends(first, "choose_side", {{"side", "white"}});
  EXPECT_EQ(walk_of(second), json({{"from", 2}, {"to", 1}, {"confirm", true}}));
}

TEST_F(Walking, AGameWithNoTimeToWalkHasNoWalks) {
  start(4, {{"pace", "instant"}});
  EXPECT_EQ(owed(), json::array());
}

TEST_F(Walking, AFloorCheckWaitsOnlyForThoseOnASquareAndForgetsATickWhenThatChanges) {
  start_round({1, 2, 10}, {15, 31, 32}, 32);
  points(on(10), 19);
  await("walk");
  referee_sends("floor_check");
  sends(on(1), "ready");
  sends(on(2), "ready");
  referee_sends("correct", json::parse(R"({"pieces": [{"piece": 0, "square": 3}]})"));
  world.pass(1s);
  EXPECT_EQ(seen("presence")["ready"], json::array({2}));
  EXPECT_EQ(seen("presence")["waiting"], json({1, 3, 5, 6}));
}

}  // namespace
}  // namespace livingboard::test
