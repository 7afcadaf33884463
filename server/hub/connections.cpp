#include "hub/connections.hpp"

#include "common/fault.hpp"

namespace livingboard {

ClientId Connections::add(Connection connection, Instant hello_by) {
  const ClientId id{++last_id_};
  hellos_.emplace_back(hello_by, id);
  connections_.emplace(id, std::move(connection));
  return id;
}

std::optional<RoomCode> Connections::remove(ClientId id) {
  const auto room = room_of(id);
  connections_.erase(id);
  return room;
}

std::optional<RoomCode> Connections::room_of(ClientId id) const {
  const auto found = connections_.find(id);
  return found != connections_.end() && found->second.is_in_room ? found->second.code
                                                                 : std::nullopt;
}

template <class Send>
void Connections::with_peer(ClientId id, const Send& send_to) {
  const auto found = connections_.find(id);
  if (found == connections_.end() || found->second.peer == nullptr) {
    return;
  }
  // A client that has missed a message must start again from a snapshot.
  if (!contain_faults([&] { send_to(*found->second.peer); })) {
    close(id);
  }
}

void Connections::prefetch(ClientId id) {
  with_peer(id, [](const Peer& peer) { peer.prefetch(); });
}

void Connections::send(ClientId id, Message message) {
  with_peer(id, [&](Peer& peer) { peer.send(std::move(message)); });
}

void Connections::send_both(ClientId id, Message first, Message second) {
  with_peer(id, [&](Peer& peer) { peer.send_both(std::move(first), std::move(second)); });
}

void Connections::close(ClientId id) {
  const auto found = connections_.find(id);
  if (found != connections_.end() && found->second.peer != nullptr) {
    contain_faults([&] { std::exchange(found->second.peer, nullptr)->close(); });
  }
}

void Connections::close_room(RoomCode code) {
  for (auto& [id, connection] : connections_) {
    if (connection.code == code && std::exchange(connection.is_in_room, false)) {
      close(id);
    }
  }
}

std::optional<ClientId> Connections::take_silent(Instant time) {
  while (is_due(deadline(), time)) {
    const ClientId id = hellos_.front().second;
    hellos_.pop_front();
    if (connections_.contains(id) && !room_of(id)) {
      return id;
    }
  }
  return std::nullopt;
}

Deadline Connections::deadline() const {
  return hellos_.empty() ? Deadline{} : hellos_.front().first;
}

}  // namespace livingboard
