#include <gtest/gtest.h>

#include "tests/room/table.hpp"

namespace livingboard::test {
namespace {

class Storage : public testing::Test, public Table {
 protected:
  void disconnect_all() {
    world.detach(*referee);
    world.detach(*screen);
    for (TestClient* const phone : phones) {
      world.detach(*phone);
    }
  }
};

TEST_F(Storage, NothingIsShownBeforeItIsStored) {
  start(4);
  world.is_stalled = true;
  const auto heard = screen->log.size();
  EXPECT_EQ(referee_sends("end_game"), "no reply");
  EXPECT_EQ(world.view(room.code).error().detail, "no reply yet");
  EXPECT_TRUE(world.hello(room.code).log.empty());
  EXPECT_EQ(screen->log.size(), heard);

  world.disk.finish_commit();
  EXPECT_EQ(outcome(referee->reply()), "ack");
  EXPECT_EQ(seen("room")["status"], "over");
}

TEST_F(Storage, WhatArrivesDuringACommitMakesUpTheNextOne) {
  world.is_stalled = true;
  const int commits = world.disk.commits;
  for (int count = 0; count < 20; ++count) {
    join({{"name", std::to_string(count)}});
  }
  world.settle();
  EXPECT_EQ(world.disk.commits, commits + 2);
  EXPECT_EQ(seen("seats").size(), 20U);
}

TEST_F(Storage, HoldsNoTokenOrKeyInTheClear) {
  start(4);
  const std::string& record = world.disk.rooms.begin()->second.room.json;
  EXPECT_EQ(record.find(room.referee_key), std::string::npos);
  EXPECT_EQ(record.find(phones[0]->tokens.at(0)), std::string::npos);
}

using Scenario15 = Storage;
TEST_F(Scenario15, AfterAPowerLossARoomReturnsPausedWithItsSeatsPromptAndHistory) {
  start_round({1, 2, 10}, {15, 31, 32}, 32);
  points(on(10), 19);
  await("walk");
  await("orders");
  json before = screen->state;
  before["phase"].update({{"remaining_ms", 45'000}, {"total_ms", 45'000}});
  json own = on(19).own();
  const json replay = *world.replay(room.code, 1);

  world.crash();
  reconnect_all();
  EXPECT_EQ(seen("room")["pause"], "restart");
  for (const char* section : {"seats", "position", "step", "phase"}) {
    EXPECT_EQ(seen(section), before[section]);
  }
  own["walk"] = {{"id", on(19).own()["walk"]["id"]}, {"seat", own["seat"]}, {"to", 19}};
  EXPECT_EQ(on(19).own(), own);
  EXPECT_EQ(*world.replay(room.code, 1), replay);
  EXPECT_EQ(points(on(19), 23), "ack") << "a phone sends its order again into the pause";

  for (TestClient* const phone : std::span{phones}.first(4)) {
    sends(*phone, "ready");
  }
  await("walk");
  EXPECT_FALSE(seat_on(23).is_null());
  EXPECT_EQ(referee_sends("undo", {{"steps", 2}}), "ack");
  EXPECT_FALSE(seat_on(15).is_null());
}

TEST_F(Scenario15, TheRefereesPauseIsStillTheirsAfterARestart) {
  start(4);
  referee_sends("pause");
  world.crash();
  reconnect_all();
  EXPECT_EQ(seen("room")["pause"], "referee");
}

using Scenario18 = Storage;
TEST_F(Scenario18, WithAFullDiskTheGameGoesOnUnderAWarningAndSavingCatchesUp) {
  world.disk.is_full = true;
  start_round({1, 2, 10}, {15, 31, 32}, 32);
  points(on(10), 19);
  await("walk");
  EXPECT_EQ(referee->state["room"]["saving"], false);

  world.disk.is_full = false;
  world.pass(2s);
  EXPECT_EQ(referee->state["room"]["saving"], true);
  const json position = seen("position");
  world.crash();
  reconnect_all();
  EXPECT_EQ(seen("position"), position);
  EXPECT_EQ(on(19).own()["instruction"]["reason"], "jump");
}

TEST_F(Scenario18, AnUnsavedRoomStaysInMemory) {
  world.disk.is_full = true;
  start(4);
  disconnect_all();
  world.pass(1h);
  reconnect_all();
  EXPECT_EQ(seen("seats").size(), 4U);
}

TEST_F(Storage, AnIdleRoomLeavesMemoryAndComesBackOnDemand) {
  start(4);
  disconnect_all();
  world.pass(10min - 1ms);
  EXPECT_EQ(world.hub().counts().rooms, 1U);
  world.pass(1ms);
  EXPECT_EQ(world.hub().counts().rooms, 0U);
  reconnect_all();
  EXPECT_EQ(on(1).own()["seat"], 1);
}

TEST_F(Storage, ARoomIsDeletedAfterThirtyDaysOrAfterSevenIfNobodyJoined) {
  start(4);
  disconnect_all();
  ASSERT_TRUE(world.create_room());
  for (const auto& [hours, rooms] :
       {std::pair{7 * 24, 2U}, {2, 1U}, {(23 * 24) - 2, 1U}, {2, 0U}}) {
    world.pass(std::chrono::hours{hours});
    EXPECT_EQ(world.disk.rooms.size(), rooms);
  }
}

TEST_F(Storage, ARoomWithSomeoneConnectedIsNeverDeleted) {
  world.pass(std::chrono::days{40});
  world.crash();
  EXPECT_TRUE(world.view(room.code));
}

TEST_F(Storage, OneUnreadableRoomDoesNotStopTheOthers) {
  start(4);
  const NewRoom other = *world.create_room();
  FakeDisk::Stored& stored = world.disk.rooms.at(RoomCode::parse(room.code).value());
  const FakeDisk::Stored sound = stored;
  const std::vector<std::function<void()>> damages{
      [&] { stored.room.json.resize(100); }, [&] { stored.games.clear(); },
      [&] { stored.games[1].at(0).state = "{}"; }, [&] { stored.games[1].at(0).frame = "[]"; }};
  for (const auto& damage : damages) {
    stored = sound;
    damage();
    world.crash();
    EXPECT_EQ(world.view(room.code).error().code, ErrorCode::unreadable_room);
    EXPECT_TRUE(world.view(other.code));
  }
}

TEST_F(Storage, AShutdownSavesAndThenSaysGoodbye) {
  start(4);
  world.is_stalled = true;
  referee_sends("end_game");
  bool is_done = false;
  world.hub().shut_down([&] { is_done = true; });
  EXPECT_FALSE(is_done);
  world.settle();
  EXPECT_TRUE(is_done);
  EXPECT_EQ(seen("room")["status"], "over");
  EXPECT_EQ(screen->log.back(), R"({"type":"bye","reason":"shutdown"})");
}

}  // namespace
}  // namespace livingboard::test
