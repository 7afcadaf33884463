#include "store/record_writer.hpp"

#include <utility>
#include <variant>

#include <spdlog/spdlog.h>

#include "store/schema.hpp"

namespace livingboard {
namespace {

/// What one commit removes of erased rooms, so that other rooms' commits never wait long.
constexpr int steps_erased_at_once = 128;
/// The calendar's reading is stored with a commit when it is this old.
constexpr std::chrono::hours reading_interval{1};

// Skips from each room's steps to the next's, and reads none of them.
constexpr std::string_view rooms_left_half_erased = R"sql(
  WITH RECURSIVE owners (code) AS (
    SELECT min(code) FROM steps
    UNION ALL
    SELECT (SELECT min(code) FROM steps WHERE code > owners.code) FROM owners WHERE code NOT NULL)
  SELECT code FROM owners WHERE code NOT NULL AND code NOT IN (SELECT code FROM rooms))sql";

Database open_for_writing(const std::filesystem::path& file) {
  Database database{file, Database::Access::write};
  database.execute(R"sql(
    PRAGMA synchronous = FULL;
    PRAGMA journal_mode = WAL;
    PRAGMA secure_delete = ON;
  )sql");
  migrate(database, migrations());
  return database;
}

}  // namespace

RecordWriter::RecordWriter(const std::filesystem::path& file)
    : database_(open_for_writing(file)),
      put_room_(database_, R"sql(
        INSERT INTO rooms (code, saved_at, joined, json) VALUES (?1, ?2, ?3, ?4)
        ON CONFLICT (code) DO UPDATE SET saved_at = ?2, joined = ?3, json = ?4)sql"),
      put_step_(database_, R"sql(
        INSERT OR REPLACE INTO steps (code, game, step, saved_at, frame, state)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6))sql"),
      begin_walk_(database_, "INSERT OR IGNORE INTO walking VALUES (?1)"),
      end_walk_(database_, "DELETE FROM walking WHERE code = ?1"),
      put_reading_(database_, "UPDATE calendar SET seen = ?1, skipped = ?2"),
      erase_room_(database_, "DELETE FROM rooms WHERE code = ?1"),
      erase_steps_(database_, R"sql(
        DELETE FROM steps WHERE rowid IN (SELECT rowid FROM steps WHERE code = ?1 LIMIT ?2))sql") {
  Statement{database_, "SELECT seen, skipped FROM calendar WHERE seen NOT NULL"}.each_row(
      [&](const Statement& row) {
        using std::chrono::seconds;
        last_reading_ = {std::chrono::sys_seconds{seconds{row.integer(0)}},
                         seconds{row.integer(1)}};
      });
  Statement{database_, rooms_left_half_erased}.each_row(
      [&](const Statement& row) { erasing_.emplace(row.text(0)); });
  scrub_log();
}

bool RecordWriter::commit(std::span<const Record> records, Calendar::Reading now) {
  const bool stores_reading = !last_reading_ || last_reading_->skipped != now.skipped ||
                              now.seen - last_reading_->seen >= reading_interval;
  const std::int64_t date = now.date().time_since_epoch().count();
  const std::set<std::string> were_erasing = erasing_;
  try {
    database_.transaction([&] {
      for (const Record& record : records) {
        std::visit([&](const auto& one) { apply(one, date); }, record);
      }
      if (stores_reading) {
        put_reading_.run(now.seen.time_since_epoch().count(), now.skipped.count());
      }
      if (records.empty() || erasing_.size() > were_erasing.size()) {
        erase_some_steps();
      }
    });
  } catch (const std::exception& failure) {
    erasing_ = were_erasing;
    if (!std::exchange(is_failing_, true)) {
      spdlog::error("Games go on, but are not being saved: {}", failure.what());
    }
    // On a full disk, the log's own space may be enough for the next attempt.
    database_.empty_log();
    return false;
  }
  if (stores_reading) {
    last_reading_ = now;
  }
  if (!records.empty() && std::exchange(is_failing_, false)) {
    spdlog::info("Games are being saved again");
  }
  scrub_log();
  return true;
}

void RecordWriter::apply(const RoomRecord& room, std::int64_t now) {
  // A new room may have drawn the code of one that is being erased.
  if (erasing_.erase(std::string{room.code.text()}) > 0) {
    erase_steps_.run(room.code.text(), /*no limit*/ -1);
  }
  put_room_.run(room.code.text(), now, to_number(room.keeping), room.json);
}

void RecordWriter::apply(const StepRecord& step, std::int64_t now) {
  put_step_.run(step.code.text(), step.game, step.index, now, step.frame, step.state);
}

void RecordWriter::apply(const WalkRecord& walk, std::int64_t /*now*/) {
  (walk.is_walking ? begin_walk_ : end_walk_).run(walk.code.text());
}

void RecordWriter::apply(const Erasure& erasure, std::int64_t /*now*/) {
  end_walk_.run(erasure.code.text());
  erase_room_.run(erasure.code.text());
  erasing_.emplace(erasure.code.text());
}

void RecordWriter::erase_some_steps() {
  for (int left = steps_erased_at_once; left > 0 && !erasing_.empty();) {
    erase_steps_.run(*erasing_.begin(), left);
    left -= database_.changed_rows();
    if (left > 0) {
      erasing_.erase(erasing_.begin());
    }
    log_holds_erased_ = true;
  }
}

/// `secure_delete` zeroes a deleted row, but earlier copies of its page stay in the log.
void RecordWriter::scrub_log() {
  if (log_holds_erased_ && erasing_.empty()) {
    log_holds_erased_ = !database_.empty_log();
  }
}

}  // namespace livingboard
