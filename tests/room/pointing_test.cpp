#include <gmock/gmock.h>

#include "tests/room/classroom.hpp"

namespace livingboard::test {
namespace {

class Pointing : public testing::Test, public Classroom {};

TEST_F(Pointing, ARoundCountsByItselfAndThenWaitsForTwoTaps) {
  start_pointing(0, {{"times", {{"walk", 0}}}});
  ASSERT_EQ(phase(), "orders") << "nobody is asked to be ready";
  EXPECT_EQ(seen("phase")["total_ms"], 5'000);
  world.pass(8s);
  EXPECT_EQ(phase(), "point");
  world.pass(20min);
  ASSERT_EQ(phase(), "point");
  EXPECT_EQ(seen("phase")["recording"], true);

  const json target = referee->own(1)["choices"][0]["path"][0];
  const int untouched = square_of(2);
  EXPECT_EQ(records(*referee, 1), "ack");
  referee_sends("skip");
  EXPECT_EQ(square_of(1), target);
  EXPECT_EQ(square_of(2), untouched);
  world.pass(20min);
  EXPECT_EQ(phase(), "walk");
  referee_sends("skip");
  EXPECT_EQ(phase(), "orders");
}

TEST_F(Pointing, ARecordCanBeChangedAndTakenBackEvenWhereNobodyMayStay) {
  start_pointing(0, {{"options", {{"stay", false}}}});
  await("point");
  const json before = seen("position")["squares"];
  records(*referee, 1);
  EXPECT_EQ(says(*referee, "answer", 1, {{"choice", 1}}), "ack");
  EXPECT_EQ(says(*referee, "answer", 1, {{"choice", 9}}), "illegal_choice");
  EXPECT_EQ(referee->own(1)["pending"], 1);
  EXPECT_EQ(says(*referee, "withdraw", 1), "ack");
  EXPECT_FALSE(referee->own(1).contains("pending"));
  referee_sends("skip");
  EXPECT_EQ(seen("position")["squares"], before);
}

TEST_F(Pointing, RoundsInWhichNobodyMovesDoNotPauseTheRoom) {
  start_pointing();
  for (int round = 0; round < 5; ++round) {
    await("point");
    referee_sends("skip");
    referee_sends("skip");
  }
  EXPECT_EQ(seen("room")["pause"], nullptr);
}

TEST_F(Pointing, TheCountWaitsForPhonesAndClosesTheirOrders) {
  start_pointing(2);
  EXPECT_EQ(seen("phase")["total_ms"], 15'000) << "the dashboard's seats add no time";
  sends(*phones[0], "answer", {{"choice", 0}});
  world.pass(10s);
  EXPECT_EQ(phase(), "orders");
  EXPECT_EQ(seen("presence")["waiting"], json{phones[1]->own()["seat"]});
  sends(*phones[1], "answer", {{"choice", 0}});
  EXPECT_EQ(phase(), "countdown");
  await("point");
  EXPECT_EQ(sends(*phones[0], "answer", {{"choice", 1}}), "orders_closed");
  EXPECT_EQ(sends(*phones[0], "withdraw"), "not_asked");
}

TEST(PointingSecrets, NoScreenLearnsAPhonesOrderBeforeTheRecordIsClosed) {
  const auto heard_if = [](int choice) {
    Classroom room;
    room.start_pointing(2);
    TestClient& helper = room.invite_helper("white");
    EXPECT_EQ(room.sends(*room.phones[0], "answer", {{"choice", choice}}), "ack");
    room.await("point");
    room.records(helper, 2);
    room.records(*room.referee, 1);
    return std::vector{room.referee->log, helper.log, room.screen->log, room.phones[1]->log};
  };
  EXPECT_EQ(heard_if(0), heard_if(1));
}

TEST_F(Pointing, AHelperRecordsOneSideAndCanDoNothingElse) {
  start_pointing();
  TestClient& helper = invite_helper("white");
  await("point");
  EXPECT_EQ(seen("presence")["helpers"], json{"white"});
  EXPECT_EQ(records(helper, 2), "ack");
  EXPECT_EQ(referee->own(2)["pending"], 0);
  EXPECT_EQ(records(helper, 1), "forbidden");
  for (const char* type : {"skip", "delete_room", "leave", "join", "invite_helper", "wait_for"}) {
    EXPECT_EQ(says(helper, type, 2, {{"side", "red"}, {"wait", true}}), "forbidden") << type;
  }
}

TEST_F(Pointing, AHelpersTicketOutlastsARestartButNotTheNextInvitationOrTheMode) {
  referee_sends("configure", {{"orders_by", "pointing"}});
  const auto ticket = [&] {
    referee_sends("invite_helper", {{"side", "red"}});
    return json{{"role", "referee"}, {"key", referee->reply()["ticket"]}};
  };
  const json first = ticket();
  world.crash();
  reconnect_all();
  const TestClient& helper = world.hello(room.code, first);
  EXPECT_EQ(outcome(helper.reply()), "ack");

  const json second = ticket();
  EXPECT_TRUE(helper.is_closed);
  EXPECT_EQ(outcome(world.hello(room.code, first).reply()), "wrong_key");
  const TestClient& successor = world.hello(room.code, second);
  referee_sends("configure", {{"orders_by", "phones"}});
  EXPECT_TRUE(successor.is_closed);
  EXPECT_EQ(outcome(world.hello(room.code, second).reply()), "wrong_key");
  EXPECT_EQ(referee_sends("invite_helper", {{"side", "red"}}), "not_now");
}

TEST_F(Pointing, ATurnIsRecordedForAnyMoverWithNoHandsAndNoClock) {
  start_pointing(0, {{"preset", "standard"}});
  EXPECT_EQ(phase(), "choose");
  EXPECT_FALSE(is_timed());
  EXPECT_EQ(referee_sends("configure", {{"orders_by", "phones"}}), "not_now");
  EXPECT_EQ(records(*referee, 2), "not_asked");
  EXPECT_EQ(records(*referee, 3), "ack");
  EXPECT_EQ(seen("position")["turn"], "white");
}

TEST_F(Pointing, BesidePhonesARecordedMoveNeedsNoFloor) {
  start_pointing(2, {{"preset", "standard"}});
  EXPECT_FALSE(is_timed());
  sends(*phones[0], "hand", {{"up", true}});
  await("floor");
  EXPECT_EQ(records(*referee, 1), "ack");
  EXPECT_EQ(seen("position")["turn"], "white");
}

TEST_F(Pointing, ASecretSetUpNeitherWaitsForTheRecordedNorTellsTheirScreen) {
  start_pointing(2, {{"game", "enchanted"}});
  await("placing");
  for (const json& own : referee->state["you"]) {
    for (const char* secret : {"asked", "choices", "pending", "placing", "powers"}) {
      EXPECT_FALSE(own.contains(secret)) << secret;
    }
  }
  sends(*phones[0], "ready");
  sends(*phones[1], "ready");
  EXPECT_EQ(phase(), "walk");
}

TEST_F(Pointing, ThePointEndsByItselfOnceNobodyIsLeftToRecord) {
  start_pointing(2);
  await("point");
  referee_sends("remove", {{"seats", {1, 2, 3, 4}}});
  world.pass(2s);
  EXPECT_EQ(phase(), "walk");
  EXPECT_TRUE(is_timed());
}

TEST_F(Pointing, ARestartAfterTheCountReturnsToTheRecordAndTakesEachLostOrderOnce) {
  start_pointing(2);
  await("point");
  world.crash();
  reconnect_all();
  EXPECT_EQ(phase(), "point");
  EXPECT_EQ(sends(*phones[0], "answer", {{"choice", 0}}), "ack");
  EXPECT_EQ(sends(*phones[0], "answer", {{"choice", 1}}), "orders_closed");
  referee_sends("resume");
  world.pass(1min);
  EXPECT_EQ(records(*referee, 1), "ack");
  referee_sends("skip");
  EXPECT_EQ(phase(), "walk");
  referee_sends("skip");
  await("orders");
  world.crash();
  reconnect_all();
  EXPECT_EQ(phase(), "orders");
}

TEST_F(Pointing, APhoneTakesARecordedSeatOnlyOnceTheRoundIsSettled) {
  start_pointing();
  await("point");
  const json target = referee->own(1)["choices"][0]["path"][0];
  records(*referee, 1);
  TestClient& phone = world.hello(room.code);
  const json take{{"type", "join"}, {"seat", 1}};
  EXPECT_EQ(outcome(world.send(phone, take)), "not_now");
  referee_sends("skip");
  EXPECT_EQ(square_of(1), target);
  EXPECT_EQ(outcome(world.send(phone, take)), "ack");
}

TEST_F(Pointing, TheRefereeTakesBackASeatToRecordItAndLearnsNothingOfItsOrder) {
  start_pointing(2);
  const int seat = phones[0]->own()["seat"];
  sends(*phones[0], "answer", {{"choice", 0}});
  await("point");
  EXPECT_EQ(referee_sends("hand_over", {{"seat", seat}, {"to", "dashboard"}}), "ack");
  EXPECT_FALSE(referee->own(seat).contains("pending"));
  EXPECT_EQ(records(*referee, seat), "ack");
}

TEST_F(Pointing, NoPauseAwaitsSomeoneWithoutAScreen) {
  start_pointing(2);
  world.crash();
  reconnect_all();
  sends(*phones[0], "ready");
  sends(*phones[1], "ready");
  EXPECT_EQ(seen("room")["pause"], nullptr);
  referee_sends("floor_check");
  EXPECT_EQ(seen("presence")["waiting"].size(), 2U);
}

}  // namespace
}  // namespace livingboard::test
