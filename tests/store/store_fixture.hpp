#pragma once

#include <fstream>
#include <map>
#include <sstream>

#include <gmock/gmock.h>

#include "store/schema.hpp"
#include "store/sqlite_store.hpp"
#include "tests/store/scratch_folder.hpp"
#include "tests/support/manual_worker.hpp"

namespace livingboard::test {

namespace fs = std::filesystem;

using std::chrono::days;

inline RoomCode code_of(std::string_view letters) {
  const auto code = RoomCode::parse(letters);
  if (!code) {
    throw std::invalid_argument{std::string{letters}};
  }
  return *code;
}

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

  ScratchFolder scratch;
  fs::path folder = scratch.path() / "new" / "data";
  fs::path file = folder / "livingboard.db";
  ManualClock clock;
  ManualWorker disk;
  std::unique_ptr<Store> store;
  RoomCode room = code_of("BCDFG");
  RoomCode other = code_of("HJKMN");
};

}  // namespace livingboard::test
