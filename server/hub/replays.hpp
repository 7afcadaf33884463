#pragma once

#include <functional>
#include <string>

#include "common/result.hpp"
#include "hub/ledger.hpp"
#include "hub/room_queue.hpp"

namespace livingboard {

/// Puts games' frames together as the protocol's Replay: beside the loop, one at a time, and with
/// the steps that are not saved yet. It needs no rules, so a game still opens after they change.
class Replays {
 public:
  Replays(Store& store, const Ledger& ledger, Worker& reader, std::size_t max_bytes)
      : store_(store), ledger_(ledger), queue_(reader), max_bytes_(max_bytes) {}

  /// Fails with `not_found`, `unreadable_room`, `server_full`, or, before building any of it, with
  /// `too_large`.
  void read(RoomCode code, int game, std::function<void(Result<std::string>)> reply);

 private:
  Store& store_;
  const Ledger& ledger_;
  RoomQueue queue_;
  std::size_t max_bytes_;
};

}  // namespace livingboard
