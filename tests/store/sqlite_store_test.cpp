#include "store/sqlite_store.hpp"

#include <csignal>
#include <deque>
#include <fstream>
#include <map>
#include <set>
#include <sstream>
#include <tuple>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "store/schema.hpp"
#include "tests/store/scratch_folder.hpp"

namespace livingboard::test {
namespace {

namespace fs = std::filesystem;

using std::chrono::days;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

RoomCode code_of(std::string_view letters) {
  const auto code = RoomCode::parse(letters);
  if (!code) {
    throw std::invalid_argument{std::string{letters}};
  }
  return *code;
}

/// Does its jobs when it is told to.
class ManualWorker final : public Worker {
 public:
  void run(std::function<void()> work, std::function<void()> then) override {
    jobs_.emplace_back(std::move(work), std::move(then));
  }

  bool do_one() {
    if (jobs_.empty()) {
      return false;
    }
    const auto [work, then] = std::move(jobs_.front());
    jobs_.pop_front();
    work();
    then();
    return true;
  }

  void do_all() {
    while (do_one()) {
    }
  }

  void stop() { jobs_.clear(); }

 private:
  std::deque<std::pair<std::function<void()>, std::function<void()>>> jobs_;
};

class ManualClock final : public Clock {
 public:
  Instant now() const override { return steady; }
  Date date() const override { return today; }
  void wake_at(Instant /*moment*/) override {}

  void pass(Duration time) {
    steady += time;
    today += time;
  }

  Instant steady;
  Date today{days{20'000}};
};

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

class SqliteStore : public testing::Test {
 protected:
  auto try_open() { return open_sqlite_store(folder, disk, clock); }

  void open() {
    disk.stop();
    store.reset();
    auto opened = try_open();
    ASSERT_TRUE(opened) << opened.error();
    store = std::move(*opened);
    disk.do_all();
  }

  /// Leaves undone whatever the store does after the commit.
  bool commit(std::vector<Record> records) {
    std::optional<bool> saved;
    store->commit(std::make_shared<const std::vector<Record>>(std::move(records)),
                  [&](bool outcome) { saved = outcome; });
    while (!saved && disk.do_one()) {
    }
    return saved.value();
  }

  void erase_all_steps() {
    for (int turn = 0; turn < 100 && store->has_steps_to_erase(); ++turn) {
      store->erase_some_steps();
      disk.do_all();
    }
    EXPECT_FALSE(store->has_steps_to_erase());
  }

  void commit_long_game(int steps) {
    std::vector<Record> records{RoomRecord{room, "r"}};
    for (int step = 0; step < steps; ++step) {
      records.emplace_back(StepRecord{room, 1, step, "Kimberley", "state"});
    }
    ASSERT_TRUE(commit(std::move(records)));
  }

  std::vector<std::string> frames(RoomCode code, int game) {
    std::vector<std::string> found;
    EXPECT_TRUE(store->read_frames(code, game, [&](std::string_view frame) {
      found.emplace_back(frame);
      return true;
    }));
    return found;
  }

  std::vector<RoomCode> expired() {
    return store->expired({days{7}, days{30}, days{365}}, std::nullopt).codes;
  }

  std::int64_t stored_steps() const {
    return Database{file, Database::Access::read}.integer("SELECT count(*) FROM steps");
  }

  StoredRoom load(RoomCode code) { return store->load(code)->value_or(StoredRoom{"missing"}); }

  void run_sql(const std::string& statements) {
    Database{file, Database::Access::write}.execute(statements);
  }

  /// The bytes of each file, but for SQLite's index of its log, which holds no data.
  std::map<fs::path, std::string> files() const {
    std::map<fs::path, std::string> contents;
    for (const auto& entry : fs::directory_iterator{folder}) {
      if (!entry.path().string().ends_with("-shm")) {
        std::ostringstream bytes;
        bytes << std::ifstream{entry.path(), std::ios::binary}.rdbuf();
        contents[entry.path()] = bytes.str();
      }
    }
    return contents;
  }

  bool is_on_disk(std::string_view text) const {
    return std::ranges::any_of(
        files(), [&](const auto& one) { return one.second.find(text) != std::string::npos; });
  }

  void expect_refused_untouched(const std::string& reason) {
    const auto before = files();
    const auto opened = try_open();
    ASSERT_FALSE(opened);
    EXPECT_THAT(opened.error(), HasSubstr(reason));
    EXPECT_TRUE(files() == before);
  }

  ScratchFolder scratch;
  fs::path folder = scratch.path() / "new" / "data";
  fs::path file = folder / "livingboard.db";
  ManualClock clock;
  ManualWorker disk;
  std::unique_ptr<Store> store;
  RoomCode room = code_of("BCDFG");
  RoomCode other = code_of("HJKMN");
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

TEST_F(SqliteStore, ItsFilesArePrivateAndInWalMode) {
  open();
  commit({RoomRecord{room, "r"}});
  EXPECT_TRUE(fs::exists(folder / "livingboard.db-wal"));
  EXPECT_EQ(fs::status(folder).permissions(), fs::perms::owner_all);
  for (const auto& entry : fs::directory_iterator{folder}) {
    EXPECT_EQ(entry.status().permissions(), fs::perms::owner_read | fs::perms::owner_write);
  }
}

TEST_F(SqliteStore, AFolderInUseIsRefused) {
  open();
  expect_refused_untouched("Another server is using");
  EXPECT_TRUE(commit({RoomRecord{room, "r"}}));
}

TEST_F(SqliteStore, ANewerDatabaseIsRefused) {
  open();
  store.reset();
  run_sql("PRAGMA user_version = 999");
  expect_refused_untouched("is from a newer Living Board");
}

TEST_F(SqliteStore, ANewerDatabaseIsRefusedWithTheLogThatACrashLeft) {
  open();
  run_sql("PRAGMA user_version = 999");
  fs::copy(folder, scratch.path() / "crashed");
  store.reset();
  folder = scratch.path() / "crashed";
  ASSERT_GT(fs::file_size(folder / "livingboard.db-wal"), 0U);
  expect_refused_untouched("is from a newer Living Board");
}

TEST_F(SqliteStore, AnotherProgramsDatabaseIsRefused) {
  fs::create_directories(folder);
  std::ofstream{file}.flush();
  run_sql("CREATE TABLE recipes (name)");
  expect_refused_untouched("is not a Living Board database");
}

TEST_F(SqliteStore, ADamagedDatabaseIsRefused) {
  constexpr int page = 4096;
  open();
  commit({RoomRecord{room, "r"}, StepRecord{room, 1, 0, "a", "A"}});
  store.reset();

  std::fstream{file, std::ios::in | std::ios::out}.seekp(page) << std::string(page, 'x');
  expect_refused_untouched("is damaged");
  fs::resize_file(file, page);
  expect_refused_untouched("is damaged");
  std::ofstream{file} << "This is a shopping list, and not a database.";
  expect_refused_untouched("is damaged");
}

TEST_F(SqliteStore, AMigrationKeepsTheDataAndHappensWholeOrNotAtAll) {
  open();
  commit({RoomRecord{room, "r"}});
  store.reset();
  Database database{file, Database::Access::write};
  std::vector steps(migrations().begin(), migrations().end());
  steps.emplace_back("ALTER TABLE rooms ADD COLUMN colour DEFAULT 7");

  steps.emplace_back("not SQL");
  EXPECT_THROW(migrate(database, steps), SqliteFailure);
  EXPECT_EQ(database.integer("PRAGMA user_version"), std::ssize(migrations()));

  steps.pop_back();
  migrate(database, steps);
  EXPECT_EQ(database.integer("PRAGMA user_version"), std::ssize(steps));
  EXPECT_EQ(database.integer("SELECT colour FROM rooms"), 7);
}

TEST_F(SqliteStore, EveryVersionHasAFixtureThatOpens) {
  for (std::size_t version = 1; version <= migrations().size(); ++version) {
    store.reset();
    fs::remove_all(folder);
    fs::create_directories(folder);
    fs::copy(fs::path{LIVINGBOARD_ROOT} / "tests/store/fixtures" /
                 ("version-" + std::to_string(version) + ".db"),
             file);
    const auto stored_version =
        Database{file, Database::Access::write}.integer("PRAGMA user_version");
    EXPECT_EQ(stored_version, static_cast<std::int64_t>(version));

    open();
    clock.pass(days{100});
    const auto rooms = expired();
    ASSERT_EQ(rooms.size(), 1U);
    EXPECT_THAT(load(rooms.front()).json, HasSubstr("Kim"));
    EXPECT_GT(load(rooms.front()).steps.size(), 1U);
  }
}

}  // namespace
}  // namespace livingboard::test
