#include <gtest/gtest.h>

#include "tests/room/table.hpp"

namespace livingboard::test {
namespace {

class Referee : public testing::Test, public Table {
 protected:
  /// Red's 10 jumps White's 15, who is out.
  void play_a_capture() {
    start_round({1, 2, 10}, {15, 31, 32}, 32);
    points(on(10), 19);
    await("walk");
  }

  std::vector<std::string> history() {
    std::vector<std::string> causes;
    const json replay = *world.replay(room.code, 1);
    for (const json& frame : replay["frames"]) {
      causes.push_back(frame["step"]["cause"]);
    }
    return causes;
  }
};

TEST_F(Referee, APauseStopsTheTimeAndOnlyTheRefereeEndsIt) {
  start(4);
  world.pass(5s);
  referee_sends("pause");
  world.pass(1h);
  for (TestClient* const phone : phones) {
    EXPECT_EQ(phone->state["room"]["pause"], "referee");
    EXPECT_EQ(sends(*phone, "ready"), "paused");
  }
  EXPECT_EQ(sends(on(1), "hand", {{"up", true}}), "paused");
  referee_sends("resume");
  EXPECT_EQ(seen("phase")["remaining_ms"], 15'000);
}

TEST_F(Referee, AddsTimeAndGivesTheFloor) {
  start(4);
  referee_sends("add_time", {{"seconds", 30}});
  EXPECT_EQ(on(1).state["phase"]["remaining_ms"], 50'000);
  EXPECT_EQ(referee_sends("give_floor", {{"seat", seat_on(32)["id"]}}), "not_asked");
  EXPECT_EQ(referee_sends("give_floor", {{"seat", seat_on(2)["id"]}}), "ack");
  EXPECT_EQ(points(on(2), 6), "ack");
}

TEST_F(Referee, CanCallAWholeGameStepByStepWithNobodyAnswering) {
  start(8, {{"pace", "manual"}, {"preset", "everyone_plays"}});
  while (phase() != "none") {
    world.pass(100ms);
    const json step{{"prompt", seen("phase")["prompt"]}, {"phase", phase()}};
    ASSERT_EQ(referee_sends("skip", step), "ack");
    ASSERT_NE(referee_sends("skip", step), "ack") << "a double tap skips once";
  }
  EXPECT_EQ(seen("position")["result"]["reason"], "round_limit");
}

TEST_F(Referee, AnUndoWalksPeopleBackAndBringsBackWhoWasOut) {
  play_a_capture();
  EXPECT_EQ(referee_sends("undo", {{"steps", 3}}), "nothing_to_undo");
  EXPECT_EQ(referee_sends("undo"), "ack");
  EXPECT_EQ(phase(), "walk");
  EXPECT_EQ(on(10).own()["instruction"], json::parse(R"({"kind": "go", "piece": 2,
    "reason": "undo", "from": 19, "square": 10, "direction": "back_right"})"));
  EXPECT_EQ(on(15).own()["instruction"],
            json::parse(R"({"kind": "go", "piece": 3, "reason": "undo", "square": 15})"));
  EXPECT_EQ(on(1).own()["instruction"]["kind"], "stay");
  EXPECT_EQ(seen("position")["fuse"], 5);

  EXPECT_EQ(referee_sends("undo"), "ack");
  EXPECT_EQ(seen("position")["turn"], "red");
  EXPECT_EQ(history(), (std::vector<std::string>{"start", "correction", "orders", "undo", "undo"}));
}

TEST_F(Referee, CanUndoTheEndAndWithItTheScore) {
  play_a_capture();
  referee_sends("end_game");
  EXPECT_EQ(seen("room")["score"]["red"], 1);
  EXPECT_EQ(seen("position")["result"]["tally"][2]["jumps"], 1);
  referee_sends("undo", {{"steps", 2}});
  EXPECT_EQ(seen("room")["status"], "playing");
  EXPECT_EQ(seen("room")["score"]["red"], 0);
  referee_sends("end_game");
  EXPECT_EQ(seen("position")["result"]["tally"][2]["jumps"], 0);
}

TEST_F(Referee, ACorrectionTellsThoseItMovesAndAnImpossibleOneSaysWhy) {
  play_a_capture();
  EXPECT_EQ(referee_sends("correct", json::parse(R"({"pieces": [{"piece": 3, "square": 19}]})")),
            "impossible_position");
  EXPECT_EQ(referee->reply()["detail"], "shared_square");

  TestClient& removed = on(1);
  EXPECT_EQ(referee_sends("correct", json::parse(R"({"it": 1, "pieces": [
    {"piece": 3, "square": 20, "king": true}, {"piece": 0, "square": 0}]})")),
            "ack");
  EXPECT_EQ(on(20).own()["instruction"]["reason"], "referee");
  EXPECT_EQ(removed.own()["instruction"]["kind"], "out");
  EXPECT_EQ(seen("position")["kings"], json::array({3}));
  EXPECT_EQ(seen("position")["it"], 1);
  EXPECT_EQ(history().back(), "correction");
}

TEST_F(Referee, PlaysASeatOnEveryDashboard) {
  for (const char* name : {"Kim", "Lee"}) {
    EXPECT_EQ(referee_sends("join", {{"name", name}}), "ack");
    EXPECT_FALSE(referee->reply().contains("token"));
  }
  start(2, {{"preset", "everyone_plays"}});
  referee_sends("skip");
  const TestClient& other =
      world.hello(room.code, {{"role", "referee"}, {"key", room.referee_key}});
  EXPECT_EQ(sends(*referee, "answer", {{"choice", 1}}), "ack");
  EXPECT_EQ(other.own()["pending"], 1);
}

TEST_F(Referee, ABotThatStoodInLeavesAfterTheGame) {
  start(5);
  TestClient& replaced = on(1);
  EXPECT_EQ(referee_sends("substitute", {{"seat", 1}}), "ack");
  EXPECT_EQ(seat_on(1)["holder"], "bot");
  EXPECT_EQ(replaced.own()["walk"]["to"], 0);
  EXPECT_FALSE(replaced.own().contains("choices") || replaced.own().contains("instruction"));
  EXPECT_EQ((*world.replay(room.code, 1))["frames"].back()["players"][0]["bot"], true);
  referee_sends("end_game");
  referee_sends("start");
  EXPECT_EQ(seen("seats").size(), 5U);
  EXPECT_EQ(seat_on(1)["id"], 1);
}

TEST_F(Referee, RemovingManyInAGameMakesAStepForEachAndSendsTheRosterOnce) {
  start(8);
  screen->log.clear();
  EXPECT_EQ(referee_sends("remove", {{"seats", {1, 2, 3}}}), "ack");
  EXPECT_EQ(history().size(), 4U);
  int rosters = 0;
  for (const std::string& message : screen->log) {
    rosters += json::parse(message).contains("seats") ? 1 : 0;
  }
  EXPECT_EQ(rosters, 1);
  EXPECT_EQ(seat_on(32)["holder"], "bot");
}

TEST_F(Referee, DeletesTheRoomAtOnce) {
  start(4);
  EXPECT_EQ(referee_sends("delete_room"), "ack");
  EXPECT_EQ(phones[0]->log.back(), R"({"type":"bye","reason":"room_deleted"})");
  EXPECT_TRUE(phones[0]->is_closed);
  EXPECT_TRUE(world.disk.rooms.empty());
  EXPECT_EQ(world.view(room.code).error().code, ErrorCode::unknown_room);
}

}  // namespace
}  // namespace livingboard::test
