// What goes wrong around the hub: memory, the disk, and time.

#include <new>

#include <gtest/gtest.h>

#include "tests/room/table.hpp"

namespace livingboard::test {
namespace {

class Faults : public testing::Test, public Table {};

TEST_F(Faults, AConnectionThatFailsAfterACommitIsClosedAndTheOthersHear) {
  start(4);
  phones[0]->intercept = [](const std::string& /*text*/) { throw std::bad_alloc{}; };
  EXPECT_EQ(referee_sends("end_game"), "ack");
  EXPECT_TRUE(phones[0]->is_closed);
  EXPECT_EQ(seen("room")["status"], "over");
}

TEST_F(Faults, AnAnswerThatFailsAfterACommitCostsOnlyItself) {
  start(4);
  world.is_stalled = true;
  referee_sends("end_game");
  const auto fail = [](const Result<std::string>& /*json*/) { throw std::bad_alloc{}; };
  world.hub().read_view(room.code, World::local, fail);
  world.hub().read_replay(room.code, 1, World::local, fail);
  world.is_stalled = false;
  EXPECT_EQ(referee_sends("ping"), "ack");
  EXPECT_TRUE(world.replay(room.code, 1));
}

TEST_F(Faults, AReplayThatRunsOutOfMemoryIsRefused) {
  start(4);
  world.disk.before_read = [] { throw std::bad_alloc{}; };
  EXPECT_EQ(world.replay(room.code, 1).error().code, ErrorCode::server_full);
  world.disk.before_read = {};
  EXPECT_TRUE(world.replay(room.code, 1));
}

TEST_F(Faults, ARoomThatFailsComesBackWithAllThatItShowedEvenFromAFullDisk) {
  const TestClient& neighbour = world.hello(world.create_room()->code);
  world.disk.is_full = true;
  start_round({1, 2, 10}, {15, 31, 32}, 32);
  const json position = seen("position");

  world.before_entropy = [] { throw std::bad_alloc{}; };
  world.send(world.hello(room.code), {{"type", "join"}, {"name", "Kim"}});
  world.before_entropy = {};
  EXPECT_TRUE(referee->is_closed);
  EXPECT_FALSE(neighbour.is_closed);

  reconnect_all();
  EXPECT_EQ(seen("position"), position);
  EXPECT_EQ(seen("seats").size(), 6U);
  EXPECT_EQ(seen("room")["pause"], "restart");
}

TEST_F(Faults, OnAFullDiskAReplayIsStillWhole) {
  start_round({1, 2, 10}, {15, 31, 32}, 32);
  world.disk.is_full = true;
  await("walk");
  const json replay = *world.replay(room.code, 1);
  EXPECT_EQ(replay["frames"].back()["position"], seen("position"));
  EXPECT_FALSE(world.hub().counts().saving);

  world.disk.is_full = false;
  world.pass(2s);
  EXPECT_EQ(*world.replay(room.code, 1), replay);
}

TEST_F(Faults, ARoomDeletedOnAFullDiskStaysDeleted) {
  world.disk.is_full = true;
  EXPECT_EQ(referee_sends("delete_room"), "ack");
  EXPECT_EQ(world.view(room.code).error().code, ErrorCode::unknown_room);
}

TEST_F(Faults, AfterAFreezeOrASuspendAGameIsPausedAndNoTurnWasPlayed) {
  start_round({1, 2, 10}, {15, 31, 32}, 32);
  const json position = seen("position");
  for (const auto stop : {&World::freeze, &World::suspend}) {
    (world.*stop)(10min);
    world.pass(1s);
    EXPECT_EQ(seen("room")["pause"], "restart");
    EXPECT_EQ(seen("position"), position);
    EXPECT_EQ(referee_sends("resume"), "ack");
  }
}

TEST_F(Faults, ACommandThatComesBeforeTheTimerAfterAFreezeFindsTheGamePaused) {
  start_round({1, 2, 10}, {15, 31, 32}, 32);
  const json position = seen("position");
  world.freeze(10min);
  referee_sends("ping");
  EXPECT_EQ(seen("room")["pause"], "restart");
  EXPECT_EQ(seen("position"), position);
}

TEST_F(Faults, NeitherAQuietHourNorAShortStallIsAFreeze) {
  start(4, {{"pace", "manual"}});
  world.pass(1h);
  world.freeze(3s);
  referee_sends("ping");
  EXPECT_TRUE(seen("room")["pause"].is_null());
}

}  // namespace
}  // namespace livingboard::test
