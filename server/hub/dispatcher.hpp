#pragma once

#include <cstdint>
#include <functional>
#include <unordered_map>
#include <vector>

#include "hub/directory.hpp"
#include "hub/ledger.hpp"
#include "ports/worker.hpp"

namespace livingboard {

/// Carries out what rooms want done: records go to the ledger, messages to their peers once they
/// may be shown, puzzles to the worker, and deadlines to the clock.
class Dispatcher {
 public:
  /// All four must outlive this.
  Dispatcher(const RoomContext& context, Store& store, Clock& clock, Worker& worker);

  Directory& directory() { return directory_; }
  const Directory& directory() const { return directory_; }
  Ledger& ledger() { return ledger_; }
  const Ledger& ledger() const { return ledger_; }

  void add_peer(ClientId client, Peer& peer) { peers_.emplace(client, &peer); }
  void remove_peer(ClientId client) { peers_.erase(client); }
  /// At once, so only for what tells nothing of any room.
  void deliver(Delivery delivery);

  /// Call after every call of the entry's room.
  void dispatch(Directory::Entry& entry);

  void tick();
  /// Makes sure that `Hub::tick` is called by `moment`.
  void wake_by(Deadline moment);

  void shut_down(std::function<void()> done);
  bool is_shutting_down() const { return is_shutting_down_; }

  std::uint64_t rounds() const { return rounds_; }
  const Histogram& round_times() const { return round_times_; }
  std::uint64_t refusals() const { return refusals_; }
  void count_refusal() { ++refusals_; }

 private:
  void deliver(std::vector<Delivery>& deliveries);
  void hand_out(RoomCode code, BotJob bot_job);
  void after_commit();

  Clock& clock_;
  Worker& worker_;
  Ledger ledger_;
  Directory directory_;
  std::unordered_map<ClientId, Peer*> peers_;

  Deadline alarm_;
  /// What the rooms were last told.
  bool is_saving_ = true;
  bool is_shutting_down_ = false;
  std::function<void()> on_drained_;
  std::uint64_t rounds_ = 0;
  Histogram round_times_;
  std::uint64_t refusals_ = 0;
};

}  // namespace livingboard
