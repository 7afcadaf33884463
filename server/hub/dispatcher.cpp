#include "hub/dispatcher.hpp"

#include <memory>
#include <utility>

namespace livingboard {

Dispatcher::Dispatcher(const RoomContext& context, Store& store, Clock& clock, Worker& worker)
    : clock_(clock),
      worker_(worker),
      ledger_(store, clock, [this] { after_commit(); }),
      directory_(context, store, ledger_) {}

void Dispatcher::deliver(Delivery delivery) {
  const auto found = peers_.find(delivery.client);
  if (found == peers_.end()) {
    return;
  }
  Peer& peer = *found->second;
  peer.send(std::move(delivery.message));
  if (delivery.then_close) {
    peers_.erase(found);
    peer.close();
  }
}

void Dispatcher::deliver(std::vector<Delivery>& deliveries) {
  for (Delivery& delivery : deliveries) {
    deliver(std::move(delivery));
  }
}

void Dispatcher::dispatch(Directory::Entry& entry) {
  RoomOutput output = entry.room->take_output();
  rounds_ += output.rounds;
  refusals_ += output.refusals;
  if (!output.records.empty()) {
    entry.mark = ledger_.add(std::move(output.records));
  }
  if (ledger_.may_show(entry.mark)) {
    deliver(output.deliveries);
  } else if (!output.deliveries.empty()) {
    ledger_.after(entry.mark,
                  [this, held = std::move(output.deliveries)]() mutable { deliver(held); });
  }
  for (int round = 0; round < output.rounds; ++round) {
    ledger_.after(entry.mark,
                  [this, began = clock_.now()] { round_times_.add(clock_.now() - began); });
  }
  for (BotJob& bot_job : output.bot_jobs) {
    hand_out(entry.code, std::move(bot_job));
  }
  directory_.reschedule(entry, clock_.now());
  wake_by(directory_.deadline());
}

void Dispatcher::tick() {
  alarm_.reset();
  if (is_shutting_down_) {
    return;
  }
  const Instant now = clock_.now();
  if (is_due(ledger_.deadline(), now)) {
    ledger_.flush();
  }
  for (Directory::Entry* const entry : directory_.take_due(now)) {
    entry->room->tick(now);
    dispatch(*entry);
  }
  wake_by(earliest(directory_.deadline(), ledger_.deadline()));
}

void Dispatcher::wake_by(Deadline moment) {
  // An alarm that has become too early is left to ring: that is cheaper than moving it each time.
  if (moment && earliest(alarm_, moment) != alarm_) {
    alarm_ = moment;
    clock_.wake_at(*moment);
  }
}

void Dispatcher::shut_down(std::function<void()> done) {
  is_shutting_down_ = true;
  for (Directory::Entry* const entry : directory_.rooms()) {
    entry->room->dismiss_all(ByeReason::shutdown);
    dispatch(*entry);
  }
  on_drained_ = std::move(done);
  ledger_.flush();
  after_commit();
}

void Dispatcher::hand_out(RoomCode code, BotJob bot_job) {
  struct Job {
    BotJob bot_job;
    Room::Thoughts thoughts;
  };
  const auto job = std::make_shared<Job>(Job{std::move(bot_job)});
  const auto work = [job] {
    for (const Puzzle& puzzle : job->bot_job.puzzles) {
      job->thoughts.emplace_back(puzzle.piece, think(puzzle));
    }
  };
  worker_.run(work, [this, code, job] {
    if (Directory::Entry* const entry = is_shutting_down_ ? nullptr : directory_.find(code)) {
      entry->room->advise(job->bot_job.prompt, std::move(job->thoughts), clock_.now());
      dispatch(*entry);
    }
  });
}

void Dispatcher::after_commit() {
  if (is_shutting_down_) {
    if (on_drained_ && !ledger_.is_busy()) {
      std::exchange(on_drained_, {})();
    }
    return;
  }
  if (is_saving_ != ledger_.is_saving()) {
    is_saving_ = ledger_.is_saving();
    for (Directory::Entry* const entry : directory_.rooms()) {
      entry->room->set_saving(is_saving_, clock_.now());
      dispatch(*entry);
    }
  }
  wake_by(ledger_.deadline());
}

}  // namespace livingboard
