#include "store/sqlite_store.hpp"

#include <type_traits>
#include <utility>

#include <spdlog/spdlog.h>

#include "store/data_folder.hpp"
#include "store/record_writer.hpp"
#include "store/schema.hpp"
#include "store/sqlite.hpp"

namespace livingboard {
namespace {

template <class Read>
Result<std::invoke_result_t<Read>> try_reading(const Read& read) {
  try {
    return read();
  } catch (const SqliteFailure& failure) {
    spdlog::error("Cannot read from the database: {}", failure.what());
    return Error{ErrorCode::unreadable_room};
  }
}

/// Reads on the loop through a connection of its own, which in WAL mode never waits for a commit.
class SqliteStore final : public Store {
 public:
  SqliteStore(DataFolder folder, Worker& disk, Calendar calendar)
      : folder_(std::move(folder)),
        disk_(disk),
        calendar_(std::move(calendar)),
        writer_(folder_.database()),
        reader_(folder_.database(), Database::Access::read) {}

  void commit(std::shared_ptr<const std::vector<Record>> records,
              std::function<void(bool saved)> done) override {
    const auto saved = std::make_shared<bool>(false);
    disk_.run([this, saved, records = std::move(records),
               now = calendar_()] { *saved = writer_.commit(*records, now); },
              [saved, done = std::move(done)] { done(*saved); });
  }

  Result<std::optional<StoredRoom>> load(RoomCode code) override {
    return try_reading([&] {
      std::optional<StoredRoom> room;
      // Read inside the room's row, the steps come from the same snapshot.
      const auto take = [&](const Statement& row) { room = {row.text(0), last_game(code)}; };
      room_.each_row(take, code.text());
      return room;
    });
  }

  Result<std::vector<std::string>> frames(RoomCode code, int game) override {
    return try_reading([&] {
      std::vector<std::string> found;
      const auto take = [&](const Statement& row) { found.push_back(row.text(0)); };
      frames_.each_row(take, code.text(), game);
      return found;
    });
  }

  std::vector<RoomCode> expired(Duration keep_joined, Duration keep_unjoined) override {
    const auto ago = [now = calendar_()](Duration time) {
      return std::chrono::floor<std::chrono::seconds>(now - time).time_since_epoch().count();
    };
    auto codes = try_reading([&] {
      std::vector<RoomCode> found;
      const auto take = [&](const Statement& row) {
        if (const auto code = RoomCode::parse(row.text(0))) {
          found.push_back(*code);
        }
      };
      expired_.each_row(take, ago(keep_joined), ago(keep_unjoined));
      return found;
    });
    return codes ? std::move(*codes) : std::vector<RoomCode>{};
  }

 private:
  std::vector<StepRecord> last_game(RoomCode code) {
    std::vector<StepRecord> steps;
    const auto take = [&](const Statement& row) {
      steps.push_back({.code = code,
                       .game = static_cast<int>(row.integer(0)),
                       .index = static_cast<int>(row.integer(1)),
                       .frame = row.text(2),
                       .state = row.text(3)});
    };
    last_game_.each_row(take, code.text());
    return steps;
  }

  DataFolder folder_;
  Worker& disk_;
  Calendar calendar_;
  RecordWriter writer_;
  Database reader_;
  Statement room_{reader_, "SELECT json FROM rooms WHERE code = ?1"};
  Statement last_game_{reader_, R"sql(
    SELECT game, step, frame, state FROM steps
    WHERE code = ?1 AND game = (SELECT max(game) FROM steps WHERE code = ?1)
    ORDER BY step)sql"};
  Statement frames_{reader_, "SELECT frame FROM steps WHERE code = ?1 AND game = ?2 ORDER BY step"};
  // A step carries its own time, which spares each round a write to the room's row.
  Statement expired_{reader_, R"sql(
    SELECT code FROM (SELECT code, saved_at, iif(joined, ?1, ?2) AS cutoff FROM rooms) AS room
    WHERE saved_at < cutoff
      AND NOT EXISTS (SELECT 1 FROM steps WHERE code = room.code AND saved_at >= cutoff))sql"};
};

std::string objection(Fitness fitness, const std::string& file) {
  if (fitness == Fitness::newer) {
    return file + " is from a newer Living Board: upgrade, or choose another folder with --data.";
  }
  if (fitness == Fitness::foreign) {
    return file + " is not a Living Board database: choose another folder with --data.";
  }
  return file + " is damaged: restore a backup, or move it away to start afresh.";
}

}  // namespace

std::chrono::sys_seconds system_calendar() {
  return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

Result<std::unique_ptr<Store>, std::string> open_sqlite_store(const std::filesystem::path& folder,
                                                              Worker& disk, Calendar calendar) {
  auto claimed = DataFolder::claim(folder);
  if (!claimed) {
    return claimed.error();
  }
  const std::string file = claimed->database().string();
  try {
    if (const Fitness fitness = inspect(file); fitness != Fitness::usable) {
      return objection(fitness, file);
    }
    return std::unique_ptr<Store>{
        std::make_unique<SqliteStore>(std::move(*claimed), disk, std::move(calendar))};
  } catch (const SqliteFailure& failure) {
    if (failure.is_damage()) {
      return objection(Fitness::damaged, file);
    }
    return "Cannot open " + file + " (" + failure.what() +
           "): check the disk, or choose another folder with --data.";
  }
}

}  // namespace livingboard
