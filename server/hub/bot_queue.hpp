#pragma once

#include <functional>
#include <memory>

#include "hub/directory.hpp"
#include "hub/room_queue.hpp"

namespace livingboard {

/// The thinking that rooms want done. They take turns, one search each, and nothing more is thought
/// about a prompt that has closed.
class BotQueue {
 public:
  /// How the hub reaches a room.
  using WithRoom = std::function<void(RoomCode, const std::function<void(Room&, Instant)>&)>;

  BotQueue(Worker& worker, const Directory& directory, WithRoom with_room);

  void add(RoomCode code, BotJob job);

 private:
  struct Thinking;

  void enqueue(const std::shared_ptr<Thinking>& thinking);

  RoomQueue queue_;
  const Directory& directory_;
  WithRoom with_room_;
};

}  // namespace livingboard
