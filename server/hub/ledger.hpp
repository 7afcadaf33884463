#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "common/histogram.hpp"
#include "ports/clock.hpp"
#include "ports/store.hpp"

namespace livingboard {

/// Stored before shown. It commits records in groups (whatever arrives during one commit makes up
/// the next), and holds back what depends on them.
///
/// If the store refuses, play must go on: nothing is held back any longer, the records are kept,
/// and they are offered again until the store takes them.
class Ledger {
 public:
  /// Names a group of records. Later groups have higher marks, and 0 is before all.
  using Mark = std::uint64_t;

  /// `on_commit` is called after each commit, saved or not, once what waited for it has run.
  Ledger(Store& store, const Clock& clock, std::function<void()> on_commit);

  Mark add(std::vector<Record> records);
  /// Runs `action` once the group at `mark` may be shown, after all earlier actions for it.
  void after(Mark mark, std::function<void()> action);

  bool may_show(Mark mark) const { return mark <= shown_; }
  bool is_saved(Mark mark) const { return mark <= saved_; }
  bool is_saving() const { return is_saving_; }
  bool is_busy() const { return is_committing_; }

  /// How long each commit took, saved or not.
  const Histogram& commits() const { return commits_; }

  /// When `flush` is next due, after a refusal.
  Deadline deadline() const { return retry_at_; }
  /// Commits what there is, unless a commit is under way.
  void flush();

 private:
  void finish(const std::vector<Record>& records, Mark mark, bool saved);
  void keep(Record record);

  Store& store_;
  const Clock& clock_;
  std::function<void()> on_commit_;

  std::vector<Record> records_;
  std::vector<std::pair<Mark, std::function<void()>>> waiting_;
  Mark last_ = 0;
  Mark shown_ = 0;
  Mark saved_ = 0;
  bool is_committing_ = false;
  bool is_saving_ = true;
  Deadline retry_at_;
  Histogram commits_;
};

}  // namespace livingboard
