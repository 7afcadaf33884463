// What a greedy room or client may cost the others, counted in work and bytes.

#include <gtest/gtest.h>

#include "tests/room/table.hpp"

namespace livingboard::test {
namespace {

constexpr std::size_t mebibyte = std::size_t{1024} * 1024;

/// Tag between bots, which nothing in the rules ends.
struct EndlessGame {
  explicit EndlessGame(World& world, const char* level = "simple", int per_side = 20)
      : room(*world.create_room()),
        referee(world.hello(room.code, {{"role", "referee"}, {"key", room.referee_key}})) {
    const json options{{"stage_one", false}, {"fuse", 0}, {"max_rounds", 0}, {"return_after", 1}};
    world.send(
        referee,
        {{"type", "configure"}, {"pace", "instant"}, {"bot_level", level}, {"options", options}});
    world.send(referee, {{"type", "set_bots"}, {"per_side", per_side}});
    world.settle();
    world.is_stalled = true;
    world.send(referee, {{"type", "start"}});
    world.disk.finish_commit();
    EXPECT_EQ(outcome(referee.reply()), "ack");
  }

  int step() const { return referee.state["step"]["index"]; }

  NewRoom room;
  TestClient& referee;
};

/// Lets the bots do one job, and the disk one commit.
void advance(World& world) {
  world.think();
  world.disk.finish_commit();
  world.pass(1ms);
}

/// Plays so many steps, and pauses.
void play(World& world, EndlessGame& game, int steps) {
  for (int turns = 0; game.step() < steps; ++turns) {
    ASSERT_LT(turns, 100 * steps);
    advance(world);
  }
  world.is_stalled = false;
  world.send(game.referee, {{"type", "pause"}});
}

TEST(Neighbours, AReplayIsReadBesideTheLoopAndRoomsTakeTurns) {
  Table table;
  World& world = table.world;
  table.start(4);
  EndlessGame game{world};
  play(world, game, 20);

  world.disk.steps_read = 0;
  int greedy = 0;
  int before_ours = -1;
  for (int count = 0; count < 60; ++count) {
    world.hub().read_replay(game.room.code, 1, World::local, [&](const auto&) { ++greedy; });
  }
  world.hub().read_replay(table.room.code, 1, World::local,
                          [&](const auto&) { before_ours = greedy; });
  EXPECT_EQ(world.disk.steps_read, 0);
  world.settle();
  EXPECT_EQ(greedy, 60);
  EXPECT_EQ(before_ours, 2);
}

TEST(Neighbours, AGameTenTimesAsLongIsTenTimesTheReadingToServe) {
  const auto steps_read = [](int steps) {
    World world;
    EndlessGame game{world, "simple", 4};
    play(world, game, steps);
    world.disk.steps_read = 0;
    EXPECT_GT((*world.replay(game.room.code, 1))["frames"].size(), std::size_t(steps));
    return world.disk.steps_read;
  };
  EXPECT_LE(steps_read(300), 10 * steps_read(30));
}

TEST(Neighbours, ALongGameReopensFromItsLastSteps) {
  World world;
  EndlessGame game{world, "simple", 4};
  play(world, game, 500);
  world.crash();
  world.disk.steps_read = 0;
  EXPECT_EQ((*world.view(game.room.code))["position"], game.referee.state["position"]);
  EXPECT_EQ(world.disk.steps_read, recent_steps);
}

TEST(Neighbours, ABotsGameGoesOnOnlyWhileSomeoneLooks) {
  World world;
  EndlessGame game{world, "simple", 10};
  world.is_stalled = false;
  world.hub().detach(game.referee.id);
  for (int looks = 0; looks < 4; ++looks) {
    world.pass(30s);
    const json room = (*world.view(game.room.code))["room"];
    ASSERT_EQ(room["status"], "playing");
    EXPECT_TRUE(room["pause"].is_null());
  }
  world.pass(2min);
  EXPECT_EQ((*world.view(game.room.code))["room"]["pause"], "idle");
}

TEST(Neighbours, AReplayOverTheBudgetIsRefusedBeforeItIsAllRead) {
  World world{1, {.waiting_bytes = mebibyte / 4}};
  EndlessGame game{world};
  play(world, game, 200);
  world.disk.steps_read = 0;
  EXPECT_EQ(world.replay(game.room.code, 1).error().code, ErrorCode::too_large);
  EXPECT_LT(world.disk.steps_read, 100);
}

TEST(Neighbours, OnAFullDiskTheRoomThatWritesMostStopsAndTheOthersPlayOn) {
  Table table{1, {.waiting_bytes = 8 * mebibyte}};
  World& world = table.world;
  table.start_round({1, 2, 10}, {15, 31, 32}, 32);
  EndlessGame game{world};
  world.disk.is_full = true;
  for (int turns = 0; turns < 1'000; ++turns) {
    advance(world);
  }
  EXPECT_EQ(game.referee.state["room"]["pause"], "restart");
  EXPECT_GT(world.hub().budget().used(), mebibyte);
  EXPECT_LT(world.hub().budget().used(), mebibyte + (mebibyte / 10));
  world.is_stalled = false;
  EXPECT_EQ(outcome(world.send(game.referee, {{"type", "resume"}})), "server_full");
  EXPECT_EQ(table.points(table.on(10), 19), "ack");
  table.await("walk");

  world.disk.is_full = false;
  world.pass(2s);
  EXPECT_EQ(world.hub().budget().used(), 0U);
  EXPECT_EQ(std::ssize((*world.replay(game.room.code, 1))["frames"]), game.step() + 1);
  EXPECT_EQ(outcome(world.send(game.referee, {{"type", "end_game"}})), "ack");
}

TEST(Neighbours, BotsPlayNoFasterThanTheDiskFollows) {
  World world;
  const EndlessGame game{world};
  int jobs = 0;
  while (jobs < 100 && world.think()) {
    ++jobs;
    world.pass(1ms);
  }
  EXPECT_EQ(jobs, 1);
}

TEST(Neighbours, RoomsThatWriteTogetherShareACommitAndALoneRoomNeverWaits) {
  World world;
  std::vector<TestClient*> phones(3);
  for (TestClient*& phone : phones) {
    phone = &world.hello(world.create_room()->code);
  }
  world.pass(1s);
  world.is_stalled = true;
  const auto join = [&](TestClient& phone, const char* name) {
    world.send(phone, {{"type", "join"}, {"name", name}});
    world.disk.finish_commit();
    return !phone.reply().is_null();
  };
  EXPECT_TRUE(join(*phones[0], "Ann"));
  EXPECT_TRUE(join(*phones[0], "Bo"));

  const int commits = world.disk.commits;
  EXPECT_FALSE(join(*phones[1], "Cy"));
  EXPECT_FALSE(join(*phones[2], "Di"));
  world.pass(Ledger::time_to_gather);
  world.disk.finish_commit();
  EXPECT_EQ(world.disk.commits, commits + 1);
  EXPECT_EQ(outcome(phones[1]->reply()), "ack");
  EXPECT_EQ(outcome(phones[2]->reply()), "ack");
}

TEST(Neighbours, ADeletedRoomsStepsAreErasedWithRestsBetween) {
  Table table;
  World& world = table.world;
  world.disk.erasures_left = 40;
  ASSERT_EQ(table.referee_sends("delete_room"), "ack");
  world.pass(1s);
  EXPECT_LT(world.disk.erasures_left, 40);
  EXPECT_GE(world.disk.erasures_left, 35);
  world.pass(1min);
  EXPECT_EQ(world.disk.erasures_left, 0);
}

TEST(Neighbours, MessagesHeldForACommitCountAndThoseWhoPileThemUpAreClosed) {
  Table table{1, {.waiting_bytes = mebibyte}};
  World& world = table.world;
  TestClient& greedy = world.hello(world.create_room()->code);
  world.is_stalled = true;
  const TestClient& patient = table.join({{"name", "Kim"}});
  world.send(greedy, {{"type", "join"}, {"name", "Lee"}});
  for (int pings = 0; pings < 10'000 && !greedy.is_closed; ++pings) {
    world.send(greedy, {{"type", "ping"}});
    world.pass(50ms);
    ASSERT_LE(world.hub().budget().used(), mebibyte);
  }
  EXPECT_TRUE(greedy.is_closed);
  world.settle();
  EXPECT_EQ(outcome(patient.reply()), "ack");
  EXPECT_EQ(world.hub().budget().used(), 0U);
}

class Crowd : public testing::Test, public Table {
 protected:
  Crowd() {
    start(20);
    for (int count = 1; count < 2'000; ++count) {
      world.hello(room.code, {{"role", "spectator"}}).intercept = [this](const std::string& text) {
        ++messages;
        bytes += text.size();
      };
    }
  }

  std::size_t messages = 0;
  std::size_t bytes = 0;
};

TEST_F(Crowd, ItsMessageIsCountedOnceAndGoesOutAFewAtATime) {
  world.is_stalled = true;
  referee_sends("end_game");
  const std::size_t held = world.hub().budget().used();
  world.disk.finish_commit();
  EXPECT_EQ(phones.back()->state["room"]["status"], "over");
  EXPECT_LT(messages, 128U);
  world.settle();
  EXPECT_EQ(messages, 1'999U);
  EXPECT_LT(held, bytes / 4);
}

TEST_F(Crowd, CommandsCannotMakeItHearMoreThanTheRoomsRate) {
  int refused = 0;
  for (int count = 0; count < 400; ++count) {
    refused += referee_sends("rename", {{"seat", 1}, {"name", std::to_string(count)}}) != "ack";
    world.pass(50ms);
  }
  EXPECT_GT(refused, 0);
  EXPECT_LT(messages, 200'000U + (20 * 10'000) + 10'000);
  world.pass(1s);
  EXPECT_EQ(referee_sends("end_game"), "ack");
}

TEST(Neighbours, RoomsTakeTurnsAtTheBotsThread) {
  World world;
  EndlessGame small{world, "better", 2};
  world.is_stalled = false;
  world.send(small.referee, {{"type", "pause"}});
  const EndlessGame large{world, "better"};
  const int before = small.step();
  world.send(small.referee, {{"type", "resume"}});
  for (int searches = 0; searches < 20; ++searches) {
    advance(world);
  }
  EXPECT_GT(small.step(), before);
  EXPECT_EQ(large.step(), 0);
}

TEST(Neighbours, BotsThinkNoMoreAboutAPromptThatHasClosed) {
  World world;
  EndlessGame game{world, "better"};
  world.send(game.referee, {{"type", "end_game"}});
  EXPECT_TRUE(world.think()) << "the search that was under way";
  EXPECT_FALSE(world.think());
}

TEST(Neighbours, OldRoomsThatAreOnlyReadMakeWayForARefereeAndForNewRooms) {
  World world{1, {.rooms = 5}};
  const NewRoom ours = *world.create_room();
  for (int count = 0; count < 50; ++count) {
    world.pass(1ms);
    EXPECT_TRUE(world.view(world.create_room()->code));
    EXPECT_LE(world.hub().counts().rooms, 5U);
  }
  const json hello{{"role", "referee"}, {"key", ours.referee_key}};
  EXPECT_EQ(outcome(world.hello(ours.code, hello).reply()), "ack");
}

TEST(Neighbours, IdleRoomsTakeOnlyAFewOfThePlacesInMemory) {
  World world;
  for (int count = 0; count < 400; ++count) {
    EXPECT_TRUE(world.view(world.create_room()->code));
  }
  EXPECT_EQ(world.hub().counts().rooms, 250U);
}

TEST(Neighbours, ARoomThatIsOnlyWatchedMakesWayForAKeyButNotForAnotherWatcher) {
  World world{1, {.rooms = 1}};
  const NewRoom ours = *world.create_room();
  const NewRoom theirs = *world.create_room();
  const TestClient& watcher = world.hello(theirs.code, {{"role", "spectator"}});
  EXPECT_EQ(world.view(ours.code).error().code, ErrorCode::server_full);
  EXPECT_FALSE(world.hub().has_proved(watcher.id));

  const auto as_referee = [&](const NewRoom& room) -> const TestClient& {
    return world.hello(room.code, {{"role", "referee"}, {"key", room.referee_key}});
  };
  const TestClient& referee = as_referee(ours);
  EXPECT_TRUE(world.hub().has_proved(referee.id));
  EXPECT_TRUE(watcher.is_closed);
  EXPECT_EQ(outcome(as_referee(theirs).reply()), "server_full");
  EXPECT_FALSE(referee.is_closed);
}

TEST(Neighbours, ARoomThatIsLookedAtStaysInMemory) {
  World world;
  const std::string code = world.create_room()->code;
  world.pass(9min);
  EXPECT_TRUE(world.view(code));
  world.pass(9min);
  EXPECT_EQ(world.hub().counts().rooms, 1U);
}

}  // namespace
}  // namespace livingboard::test
