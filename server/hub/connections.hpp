#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <utility>

#include <boost/unordered/unordered_flat_map.hpp>

#include "hub/throttle.hpp"
#include "ports/peer.hpp"
#include "protocol/room_code.hpp"

namespace livingboard {

/// Everyone who is attached to the hub, in a room or not yet.
class Connections {
 public:
  struct Connection {
    /// Null once the hub has closed it.
    Peer* peer = nullptr;
    Caller caller;
    std::optional<RoomCode> code;
    bool is_in_room = false;
    Bucket messages;
    int refusals_in_a_row = 0;
  };

  ClientId add(Connection connection, Instant hello_by);
  /// Gives the room that it was in.
  std::optional<RoomCode> remove(ClientId id);
  /// Valid until the next `add`.
  Connection& at(ClientId id) { return connections_.at(id); }
  /// Empty unless it is in one.
  std::optional<RoomCode> room_of(ClientId id) const;
  std::size_t size() const { return connections_.size(); }

  // These pass over a connection that is closed or gone.
  void prefetch(ClientId id);
  void send(ClientId id, Message message);
  void send_both(ClientId id, Message first, Message second);
  void close(ClientId id);

  /// Closes the connections of a room that is no longer in memory. Their clients will come back.
  void close_room(RoomCode code);
  /// One that should have said hello by `time`, and is in no room. Each is given once.
  std::optional<ClientId> take_silent(Instant time);
  /// When `take_silent` may next give one.
  Deadline deadline() const;

 private:
  template <class Send>
  void with_peer(ClientId id, const Send& send_to);

  boost::unordered_flat_map<ClientId, Connection> connections_;
  /// By when each new one must have said hello, earliest first.
  std::deque<std::pair<Instant, ClientId>> hellos_;
  std::uint64_t last_id_ = 0;
};

}  // namespace livingboard
