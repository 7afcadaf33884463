#include "store/sqlite_store.hpp"

#include <algorithm>
#include <type_traits>
#include <utility>

#include <spdlog/spdlog.h>

#include "store/data_folder.hpp"
#include "store/record_writer.hpp"
#include "store/schema.hpp"
#include "store/sqlite.hpp"

namespace livingboard {
namespace {

/// A reader keeps the log from being emptied, so a long game is read in many short looks.
constexpr int frames_in_one_look = 64;
constexpr int rooms_in_one_look = 100;

/// For a row of `rooms`. A step carries its own time, which spares each round a write to that row.
std::string last_use() {
  return R"sql(max(saved_at, coalesce(
    (SELECT saved_at FROM steps WHERE code = rooms.code ORDER BY game DESC, step DESC LIMIT 1), 0)))sql";
}

template <class Read>
Result<std::invoke_result_t<Read>> try_reading(const Read& read) {
  try {
    return read();
  } catch (const SqliteFailure& failure) {
    spdlog::error("Cannot read from the database: {}", failure.what());
    return Error{ErrorCode::unreadable_room};
  }
}

/// The loop and the reader of frames each have a connection, which never waits for a commit.
class SqliteStore final : public Store {
 public:
  SqliteStore(DataFolder folder, Worker& disk, const Clock& clock)
      : folder_(std::move(folder)),
        disk_(disk),
        writer_(folder_.database()),
        calendar_(clock, writer_.last_reading()),
        has_steps_to_erase_(writer_.has_steps_to_erase()),
        reader_(folder_.database(), Database::Access::read),
        frame_reader_(folder_.database(), Database::Access::read) {
    tidy();
  }

  void commit(std::shared_ptr<const std::vector<Record>> records,
              std::function<void(bool saved)> done) override {
    struct Outcome {
      bool is_saved = false;
      bool has_steps_to_erase = false;
    };
    const auto outcome = std::make_shared<Outcome>();
    const auto write = [this, outcome, records = std::move(records), now = calendar_.read()] {
      *outcome = {writer_.commit(*records, now), writer_.has_steps_to_erase()};
    };
    disk_.run(write, [this, outcome, done = std::move(done)] {
      has_steps_to_erase_ = outcome->has_steps_to_erase;
      done(outcome->is_saved);
    });
  }

  Result<std::optional<StoredRoom>> load(RoomCode code) override {
    return try_reading([&] {
      std::optional<StoredRoom> room;
      // Read inside the room's row, the steps come from the same snapshot.
      const auto take = [&](const Statement& row) {
        const std::chrono::sys_seconds used{std::chrono::seconds{row.integer(2)}};
        room = {std::string{row.text(0)}, last_steps(code), row.integer(1) != 0,
                calendar_.read().date() - used};
      };
      room_.each_row(take, code.text());
      return room;
    });
  }

  Status read_frames(RoomCode code, int game,
                     const std::function<bool(std::string_view)>& visit) override {
    return try_reading([&] {
      std::int64_t next = 0;
      bool wants_more = true;
      const auto take = [&](const Statement& row) {
        // A gap means that the game is being erased.
        wants_more = wants_more && row.integer(0) == next++ && visit(row.text(1));
      };
      for (std::int64_t first = 0; wants_more && next == first; first += frames_in_one_look) {
        frames_.each_row(take, code.text(), game, first, frames_in_one_look);
      }
      return Done{};
    });
  }

  ExpiredRooms expired(const KeepTimes& times, std::optional<RoomCode> from) override {
    const auto ago = [now = calendar_.read().date()](Duration time) {
      return std::chrono::floor<std::chrono::seconds>(now - time).time_since_epoch().count();
    };
    auto page = try_reading([&] {
      ExpiredRooms found;
      int seen = 0;
      const auto take = [&](const Statement& row) {
        const auto code = RoomCode::parse(row.text(0));
        if (++seen > rooms_in_one_look) {
          found.next = code;
        } else if (code && row.integer(1) != 0) {
          found.codes.push_back(*code);
        }
      };
      expired_.each_row(take, ago(times[0]), ago(times[1]), ago(times[2]), from ? from->text() : "",
                        rooms_in_one_look + 1);
      return found;
    });
    return page ? std::move(*page) : ExpiredRooms{};
  }

  bool has_steps_to_erase() const override { return has_steps_to_erase_; }
  void erase_some_steps() override { tidy(); }

 private:
  /// Commits no records. That stores the calendar's reading, and erases some more steps.
  void tidy() {
    if (!std::exchange(is_tidying_, true)) {
      commit(std::make_shared<std::vector<Record>>(), [this](bool) { is_tidying_ = false; });
    }
  }

  std::vector<StepRecord> last_steps(RoomCode code) {
    std::vector<StepRecord> steps;
    const auto take = [&](const Statement& row) {
      steps.push_back({.code = code,
                       .game = static_cast<int>(row.integer(0)),
                       .index = static_cast<int>(row.integer(1)),
                       .frame = std::string{row.text(2)},
                       .state = std::string{row.text(3)}});
    };
    last_steps_.each_row(take, code.text(), recent_steps);
    std::ranges::reverse(steps);
    return steps;
  }

  DataFolder folder_;
  Worker& disk_;
  RecordWriter writer_;
  Calendar calendar_;
  bool has_steps_to_erase_;
  bool is_tidying_ = false;

  Database reader_;
  Statement room_{reader_,
                  "SELECT json, code IN walking, " + last_use() + " FROM rooms WHERE code = ?1"};
  Statement last_steps_{reader_, R"sql(
    SELECT game, step, frame, state FROM steps
    WHERE code = ?1 AND game = (SELECT max(game) FROM steps WHERE code = ?1)
    ORDER BY step DESC LIMIT ?2)sql"};
  Statement expired_{reader_,
                     "SELECT code, CASE joined WHEN 0 THEN ?1 WHEN 1 THEN ?2 ELSE ?3 END > " +
                         last_use() + " FROM rooms WHERE code >= ?4 ORDER BY code LIMIT ?5"};

  Database frame_reader_;
  Statement frames_{frame_reader_, R"sql(
    SELECT step, frame FROM steps WHERE code = ?1 AND game = ?2 AND step >= ?3
    ORDER BY step LIMIT ?4)sql"};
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

Result<std::unique_ptr<Store>, std::string> open_sqlite_store(const std::filesystem::path& folder,
                                                              Worker& disk, const Clock& clock) {
  auto claimed = DataFolder::claim(folder);
  if (!claimed) {
    return claimed.error();
  }
  const std::string file = claimed->database().string();
  try {
    if (const Fitness fitness = inspect(claimed->database()); fitness != Fitness::usable) {
      return objection(fitness, file);
    }
    return std::unique_ptr<Store>{std::make_unique<SqliteStore>(std::move(*claimed), disk, clock)};
  } catch (const SqliteFailure& failure) {
    if (failure.is_damage()) {
      return objection(Fitness::damaged, file);
    }
    return "Cannot open " + file + " (" + failure.what() +
           "): check the disk, or choose another folder with --data.";
  }
}

}  // namespace livingboard
