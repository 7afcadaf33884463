#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <span>
#include <string>

#include "ports/calendar.hpp"
#include "ports/store.hpp"
#include "store/sqlite.hpp"

namespace livingboard {

/// The connection that writes. Every call waits for the disk, so it is used off the event loop.
class RecordWriter {
 public:
  /// Brings the schema up to date. Throws `SqliteFailure`.
  explicit RecordWriter(const std::filesystem::path& file);

  /// The calendar's reading that was stored last.
  std::optional<Calendar::Reading> last_reading() const { return last_reading_; }

  /// True once all of `records` are synced. After a failure none is stored, and a later call may
  /// succeed.
  ///
  /// An erased room is gone at once, but with only a few of its steps. Each commit of no records
  /// removes a few more, while `has_steps_to_erase`.
  bool commit(std::span<const Record> records, Calendar::Reading now);
  bool has_steps_to_erase() const { return !erasing_.empty(); }

 private:
  void apply(const RoomRecord& room, std::int64_t now);
  void apply(const StepRecord& step, std::int64_t now);
  void apply(const WalkRecord& walk, std::int64_t now);
  void apply(const Erasure& erasure, std::int64_t now);
  void erase_some_steps();
  void scrub_log();

  Database database_;
  Statement put_room_;
  Statement put_step_;
  Statement begin_walk_;
  Statement end_walk_;
  Statement put_reading_;
  Statement erase_room_;
  Statement erase_steps_;
  std::optional<Calendar::Reading> last_reading_;
  /// The codes of erased rooms that may still have steps.
  std::set<std::string> erasing_;
  /// True at the start too, since the last server may have died just after an erasure.
  bool log_holds_erased_ = true;
  bool is_failing_ = false;
};

}  // namespace livingboard
