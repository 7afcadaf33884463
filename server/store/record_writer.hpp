#pragma once

#include <chrono>
#include <filesystem>
#include <span>

#include "ports/store.hpp"
#include "store/sqlite.hpp"

namespace livingboard {

/// The connection that writes. Every call waits for the disk, so it is used off the event loop.
class RecordWriter {
 public:
  /// Brings the schema up to date. Throws `SqliteFailure`.
  explicit RecordWriter(const std::filesystem::path& file);

  /// True once all of `records` are synced. After a failure none is stored, and a later call may
  /// succeed.
  bool commit(std::span<const Record> records, std::chrono::sys_seconds now);

 private:
  void apply(const RoomRecord& room, std::int64_t now);
  void apply(const StepRecord& step, std::int64_t now);
  void apply(const Erasure& erasure, std::int64_t now);
  void scrub_log();

  Database database_;
  Statement put_room_;
  Statement put_step_;
  Statement erase_room_;
  Statement erase_steps_;
  /// True at the start too, since the last server may have died just after an erasure.
  bool log_holds_erased_ = true;
  bool is_failing_ = false;
};

}  // namespace livingboard
