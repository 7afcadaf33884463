#include <csignal>
#include <set>
#include <tuple>

#include <sys/resource.h>

#include "tests/store/store_fixture.hpp"

namespace livingboard::test {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

/// While it lives, the system refuses to let any file of this process grow past `bytes`.
class FullDisk {
 public:
  explicit FullDisk(rlim_t bytes) {
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit full{bytes, before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &full);
  }
  ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before_); }

 private:
  rlimit before_{};
};

TEST_F(SqliteStore, ARoomComesBackWithTheStepsOfItsLastGame) {
  open();
  ASSERT_TRUE(commit({RoomRecord{room, "old"}, StepRecord{room, 1, 0, "a", "A"},
                      StepRecord{room, 2, 1, "c", "C"}, StepRecord{room, 2, 0, "b", "B"},
                      StepRecord{other, 3, 0, "x", "X"}, RoomRecord{room, "'); DROP TABLE --"}}));
  open();

  EXPECT_EQ(load(room).json, "'); DROP TABLE --");
  EXPECT_THAT(load(room).steps,
              ElementsAre(Field(&StepRecord::state, "B"), Field(&StepRecord::state, "C")));
  EXPECT_THAT(frames(room, 1), ElementsAre("a"));
  EXPECT_THAT(frames(room, 3), IsEmpty());
  EXPECT_EQ(load(other).json, "missing");
}

TEST_F(SqliteStore, AWalkIsKeptUntilItEndsOrItsRoomIsErased) {
  open();
  ASSERT_TRUE(commit({RoomRecord{room, "r"}, RoomRecord{other, "o"}, WalkRecord{room, true},
                      WalkRecord{room, true}, WalkRecord{other, true}, WalkRecord{other, false}}));
  open();
  EXPECT_TRUE(load(room).is_walking);
  EXPECT_FALSE(load(other).is_walking);

  ASSERT_TRUE(commit({Erasure{room}, RoomRecord{room, "a new room with the same code"}}));
  EXPECT_FALSE(load(room).is_walking);
}

TEST_F(SqliteStore, TheSameRecordsTwiceAreHarmless) {
  open();
  const std::vector<Record> records{RoomRecord{room, "r"}, StepRecord{room, 1, 0, "a", "A"},
                                    Erasure{other}};
  EXPECT_TRUE(commit(records));
  EXPECT_TRUE(commit(records));
  EXPECT_THAT(frames(room, 1), ElementsAre("a"));
}

TEST_F(SqliteStore, AnErasedRoomLeavesNoByteBehind) {
  open();
  commit({RoomRecord{room, "Kimberley"}, RoomRecord{other, "Leopold"}});
  for (int step = 0; step < 40; ++step) {
    const std::string filler(std::size_t{300} * step, 'x');
    commit({RoomRecord{room, filler + "Kimberley"},
            StepRecord{room, 1, step, "Kimberley" + filler, filler + "Kimberley"},
            StepRecord{other, 1, step, "Leopold", filler}});
  }
  ASSERT_TRUE(is_on_disk("Kimberley"));

  ASSERT_TRUE(commit({Erasure{room}}));
  EXPECT_FALSE(is_on_disk("Kimberley"));
  EXPECT_EQ(load(room).json, "missing");
  EXPECT_EQ(load(other).steps.size(), 40U);
}

TEST_F(SqliteStore, ARoomExpiresByItsLastRecordAndWhetherAnyoneJoined) {
  open();
  commit({RoomRecord{room, "r", Keeping::joined}, RoomRecord{other, "o"}});
  clock.pass(days{7});
  EXPECT_THAT(expired(), IsEmpty());
  clock.pass(days{1});
  EXPECT_THAT(expired(), ElementsAre(other));

  commit({Erasure{other}, StepRecord{room, 1, 0, "a", "A"}});
  clock.pass(days{30});
  EXPECT_THAT(expired(), IsEmpty());
  clock.pass(days{1});
  EXPECT_THAT(expired(), ElementsAre(room));

  commit({RoomRecord{room, "r", Keeping::for_long}});
  clock.pass(days{365});
  EXPECT_THAT(expired(), IsEmpty());
  EXPECT_EQ(store->load(room)->value().unused_for, days{365});
  clock.pass(days{1});
  EXPECT_THAT(expired(), ElementsAre(room));
}

TEST_F(SqliteStore, ExpiredRoomsAreLookedForAPageAtATime) {
  open();
  std::vector<Record> rooms;
  for (const char first : RoomCode::alphabet) {
    for (const char second : RoomCode::alphabet) {
      rooms.emplace_back(RoomRecord{code_of(std::string{first, second} + "BBB"), "r"});
    }
  }
  commit(rooms);
  clock.pass(days{8});
  std::set<RoomCode> found;
  std::optional<RoomCode> next;
  do {
    const ExpiredRooms page = store->expired({days{7}, days{30}, days{365}}, next);
    EXPECT_LE(page.codes.size(), 100U);
    found.insert(page.codes.begin(), page.codes.end());
    next = page.next;
  } while (next);
  EXPECT_EQ(found.size(), rooms.size());
}

TEST_F(SqliteStore, AClockThatIsPutRightAgesNoRoom) {
  for (const bool restarts : {false, true}) {
    open();
    commit({RoomRecord{other, "saved before"}});
    clock.today -= days{365};
    open();
    commit({RoomRecord{room, "saved a year behind"}});
    clock.today += days{365};
    if (restarts) {
      open();
    }
    clock.pass(days{7});
    EXPECT_THAT(expired(), IsEmpty());
    clock.pass(days{1});
    EXPECT_THAT(expired(), ElementsAre(room, other));
  }
}

TEST_F(SqliteStore, RoomsGrowOldWhileTheServerIsOff) {
  open();
  commit({RoomRecord{room, "r", Keeping::joined}});
  for (int weeks = 0; weeks < 5; ++weeks) {
    EXPECT_THAT(expired(), IsEmpty());
    clock.today += days{7};
    open();
  }
  EXPECT_THAT(expired(), ElementsAre(room));
}

TEST_F(SqliteStore, ALongGameOpensFromItsLastStepsAndIsReplayedWhole) {
  open();
  commit_long_game(1'280);
  EXPECT_EQ(frames(room, 1).size(), 1'280U);
  EXPECT_EQ(std::ssize(load(room).steps), recent_steps);
  EXPECT_EQ(load(room).steps.back().index, 1'279);
}

TEST_F(SqliteStore, ALargeRoomIsGoneAtOnceAndItsStepsGoBetweenOtherCommits) {
  open();
  commit_long_game(5'000);
  ASSERT_TRUE(commit({Erasure{room}}));
  EXPECT_EQ(load(room).json, "missing");
  ASSERT_TRUE(commit({RoomRecord{other, "o"}}));
  disk.do_all();
  EXPECT_GT(stored_steps(), 4'700);
  erase_all_steps();
  EXPECT_EQ(stored_steps(), 0);
  EXPECT_FALSE(is_on_disk("Kimberley"));
}

TEST_F(SqliteStore, AnErasureThatWasCutShortIsFinishedAtTheNextStart) {
  open();
  commit_long_game(1'000);
  commit({Erasure{room}, RoomRecord{other, "o"}, StepRecord{other, 1, 0, "a", "A"}});
  open();
  erase_all_steps();
  EXPECT_EQ(stored_steps(), 1);
  EXPECT_FALSE(is_on_disk("Kimberley"));
}

TEST_F(SqliteStore, ANewRoomInheritsNothingFromAnErasedOneWithItsCode) {
  open();
  commit_long_game(1'000);
  commit({Erasure{room}});
  commit({RoomRecord{room, "new"}, StepRecord{room, 1, 0, "a", "A"}});
  erase_all_steps();
  EXPECT_THAT(load(room).steps, ElementsAre(Field(&StepRecord::state, "A")));
}

TEST_F(SqliteStore, ACommitThatFailsStoresNothingAndALaterOneSucceeds) {
  open();
  commit({RoomRecord{room, "before"}});
  const std::vector<Record> records{RoomRecord{room, "after"},
                                    StepRecord{room, 1, 0, std::string(500'000, 'x'), "A"}};
  {
    const FullDisk full{100'000};
    EXPECT_FALSE(commit(records));
    EXPECT_FALSE(commit(records));
    EXPECT_EQ(load(room).json, "before");
  }
  EXPECT_TRUE(commit(records));
  open();
  EXPECT_EQ(load(room).json, "after");
}

}  // namespace
}  // namespace livingboard::test
