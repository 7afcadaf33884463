#include "hub/ledger.hpp"

#include <utility>

namespace livingboard {
namespace {

constexpr Duration retry_interval = std::chrono::seconds{2};

}  // namespace

Ledger::Ledger(Store& store, const Clock& clock, std::function<void()> on_commit)
    : store_(store), clock_(clock), on_commit_(std::move(on_commit)) {}

Ledger::Mark Ledger::add(std::vector<Record> records) {
  for (Record& record : records) {
    keep(std::move(record));
  }
  ++last_;
  if (is_saving_) {
    flush();
  } else {
    shown_ = last_;
  }
  return last_;
}

void Ledger::after(Mark mark, std::function<void()> action) {
  if (may_show(mark)) {
    action();
  } else {
    waiting_.emplace_back(mark, std::move(action));
  }
}

void Ledger::flush() {
  if (is_committing_ || records_.empty()) {
    return;
  }
  is_committing_ = true;
  retry_at_.reset();
  auto group = std::make_shared<const std::vector<Record>>(std::exchange(records_, {}));
  store_.commit(group, [this, group, mark = last_, began = clock_.now()](bool saved) {
    commits_.add(clock_.now() - began);
    finish(*group, mark, saved);
  });
}

void Ledger::finish(const std::vector<Record>& records, Mark mark, bool saved) {
  is_committing_ = false;
  is_saving_ = saved;
  if (saved) {
    saved_ = mark;
    shown_ = mark;
    flush();
  } else {
    for (Record& later : std::exchange(records_, records)) {
      keep(std::move(later));
    }
    shown_ = last_;
    retry_at_ = clock_.now() + retry_interval;
  }
  for (auto& [needed, action] : std::exchange(waiting_, {})) {
    after(needed, std::move(action));
  }
  on_commit_();
}

void Ledger::keep(Record record) {
  // Only a room's latest record counts, so a backlog grows with play alone. The room's first record
  // stays, because its steps must follow one.
  if (const auto* const room = std::get_if<RoomRecord>(&record); room != nullptr && !is_saving_) {
    int seen = 0;
    std::erase_if(records_, [&](const Record& earlier) {
      const auto* const other = std::get_if<RoomRecord>(&earlier);
      return other != nullptr && other->code == room->code && ++seen > 1;
    });
  }
  records_.push_back(std::move(record));
}

}  // namespace livingboard
