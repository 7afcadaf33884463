#pragma once

#include <functional>
#include <list>
#include <map>
#include <vector>

#include "hub/connections.hpp"
#include "hub/ledger.hpp"
#include "room/changes.hpp"

namespace livingboard {

/// Stored before shown. It holds back all that tells of a room, in order, until the ledger lets it
/// be shown. A crowd's messages go out a few at a time, so that other rooms are served in between.
class Outbox {
 public:
  /// `is_kept` is false if the budget ran out first, and then nothing may be shown.
  using Action = std::function<void(bool is_kept)>;

  /// `ask_for_release` must have `release` called soon, and not at once.
  Outbox(Connections& connections, const Ledger& ledger, Budget& budget,
         std::function<void()> ask_for_release);

  void send(RoomCode code, std::vector<Delivery> deliveries);
  /// Runs `action`, which keeps so many bytes, in its turn.
  void after_stored(RoomCode code, std::size_t bytes, Action action);

  /// Call after each commit.
  void release();
  bool empty() const { return rooms_.empty(); }

 private:
  struct Held {
    Ledger::Mark mark = 0;
    std::size_t bytes = 0;
    std::vector<Delivery> deliveries;
    Action action;
  };
  struct Queue {
    explicit Queue(Outbox& outbox);

    std::list<Held> items;
    Budget::Account account;
    bool is_cut_off = false;
  };

  bool is_clear(RoomCode code) const;
  void hold(RoomCode code, Held held);
  void release(Queue& queue);
  void deliver(std::vector<Delivery>& deliveries, bool is_kept);

  Connections& connections_;
  const Ledger& ledger_;
  Budget& budget_;
  std::function<void()> ask_for_release_;
  std::map<RoomCode, Queue> rooms_;
};

}  // namespace livingboard
