#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "common/histogram.hpp"
#include "ports/budget.hpp"
#include "ports/clock.hpp"
#include "ports/store.hpp"

namespace livingboard {

/// The records on their way to the store. It commits them in groups: whatever arrives during one
/// commit makes up the next. While several rooms write, commits begin a few milliseconds apart.
///
/// If the store refuses, play must go on: everything may be shown, the records are kept, and they
/// are offered again until the store takes them.
class Ledger {
 public:
  /// Names a moment in the stream of records. Later ones have higher marks, and 0 is before all.
  using Mark = std::uint64_t;

  /// A sync costs the same for one record as for many, so rooms that are busy together share one.
  static constexpr Duration time_to_gather{10};
  /// Nobody is watching for the very end of a walk, so that waits longer for company.
  static constexpr Duration time_to_gather_walks{100};

  /// `on_commit` is called after each commit, saved or not.
  Ledger(Store& store, const Clock& clock, Budget& budget, std::function<void()> on_commit);

  /// Takes all of one room's `records`, or throws and takes none.
  void add(RoomCode code, std::vector<Record> records);

  /// Of the room's latest record, or 0 if the store has them all.
  Mark mark_of(RoomCode code) const;
  bool may_show(Mark mark) const { return mark <= shown_; }
  bool is_saving() const { return is_saving_; }
  bool is_busy() const { return is_committing_; }

  /// The part of the budget that unsaved records may take.
  std::size_t max_bytes() const { return budget_.limit() / 4; }
  bool is_full() const { return bytes_ > max_bytes(); }
  /// Whether this room must stop making records. Those that made the most stop first.
  bool is_full_for(RoomCode code) const;

  /// As `Store::load` will give it once everything is saved.
  Result<std::optional<StoredRoom>> load(RoomCode code) const;
  /// Shows the room's unsaved records to `visit`, oldest first. The store may have some by now.
  void each_unsaved(RoomCode code, const std::function<void(const Record&)>& visit) const;

  /// How long each commit took, saved or not.
  const Histogram& commits() const { return commits_; }

  /// When `flush` is next due: after a refusal, or once a group has had its time to gather.
  Deadline deadline() const { return due_at_; }
  /// Commits what there is, unless a commit is under way.
  void flush();

 private:
  struct Unsaved {
    Mark mark = 0;
    std::size_t bytes = 0;
  };

  void flush_or_gather();
  void finish(Mark mark, bool saved);
  void drop_superseded();
  void uncount(const Record& record);

  Store& store_;
  const Clock& clock_;
  Budget& budget_;
  std::function<void()> on_commit_;

  /// What is being committed, or was refused.
  std::shared_ptr<std::vector<Record>> group_ = std::make_shared<std::vector<Record>>();
  /// What has come since.
  std::vector<Record> queue_;
  std::map<RoomCode, Unsaved> unsaved_;
  std::size_t bytes_ = 0;

  Mark last_ = 0;
  Mark shown_ = 0;
  bool is_committing_ = false;
  bool is_saving_ = true;
  Deadline due_at_;
  /// Of the latest commit.
  Instant began_at_;
  std::optional<RoomCode> last_room_;
  /// Since then, a record has followed one of another room.
  bool has_company_ = false;
  Histogram commits_;
};

}  // namespace livingboard
