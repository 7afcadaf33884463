// Which files the store opens, migrates or refuses.

#include "tests/store/store_fixture.hpp"

namespace livingboard::test {
namespace {

using testing::HasSubstr;

class DatabaseFile : public SqliteStore {
 protected:
  void expect_refused_untouched(const std::string& reason) {
    const auto before = files();
    const auto opened = try_open();
    ASSERT_FALSE(opened);
    EXPECT_THAT(opened.error(), HasSubstr(reason));
    EXPECT_TRUE(files() == before);
  }
};

TEST_F(DatabaseFile, ItsFilesArePrivateAndInWalMode) {
  open();
  commit({RoomRecord{room, "r"}});
  EXPECT_TRUE(fs::exists(folder / "livingboard.db-wal"));
  EXPECT_EQ(fs::status(folder).permissions(), fs::perms::owner_all);
  for (const auto& entry : fs::directory_iterator{folder}) {
    EXPECT_EQ(entry.status().permissions(), fs::perms::owner_read | fs::perms::owner_write);
  }
}

TEST_F(DatabaseFile, AFolderInUseIsRefused) {
  open();
  expect_refused_untouched("Another server is using");
  EXPECT_TRUE(commit({RoomRecord{room, "r"}}));
}

TEST_F(DatabaseFile, ANewerDatabaseIsRefused) {
  open();
  store.reset();
  run_sql("PRAGMA user_version = 999");
  expect_refused_untouched("is from a newer Living Board");
}

TEST_F(DatabaseFile, ANewerDatabaseIsRefusedWithTheLogThatACrashLeft) {
  open();
  run_sql("PRAGMA user_version = 999");
  fs::copy(folder, scratch.path() / "crashed");
  store.reset();
  folder = scratch.path() / "crashed";
  ASSERT_GT(fs::file_size(folder / "livingboard.db-wal"), 0U);
  expect_refused_untouched("is from a newer Living Board");
}

TEST_F(DatabaseFile, AnotherProgramsDatabaseIsRefused) {
  fs::create_directories(folder);
  std::ofstream{file}.flush();
  run_sql("CREATE TABLE recipes (name)");
  expect_refused_untouched("is not a Living Board database");
}

TEST_F(DatabaseFile, ADamagedDatabaseIsRefused) {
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

TEST_F(DatabaseFile, AMigrationKeepsTheDataAndHappensWholeOrNotAtAll) {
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

TEST_F(DatabaseFile, EveryVersionHasAFixtureThatOpens) {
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
