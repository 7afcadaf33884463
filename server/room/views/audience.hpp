#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ports/peer.hpp"
#include "protocol/replies.hpp"
#include "room/views/bulletin.hpp"
#include "room/views/views.hpp"

namespace livingboard {

struct Delivery {
  ClientId client{};
  Message message;
  bool then_close = false;
};

/// A connection that can hold seats: a phone, or a dashboard.
struct Device {
  ClientId id{};
  Role role = Role::player;
  std::string address;
  bool visible = true;
  /// A phone's. A dashboard holds every seat whose holder is the dashboard.
  std::vector<SeatId> seats;

  /// What it was last told of its seats; empty before its snapshot.
  std::optional<std::vector<OwnView>> told;

  bool holds(const Seat& seat) const {
    if (role == Role::referee) {
      return seat.holder == Holder::dashboard;
    }
    // This is asked of every seat for every message, and nearly every phone has one seat.
    return seats.size() == 1 ? seats.front() == seat.id : contains(seats, seat.id);
  }
};

/// What a room has changed, beyond what `Audience` can tell by looking.
struct Changes {
  bool arrangement = false;
  bool step = false;
  /// The command was a hidden order. By itself that is news only to whoever starts the count.
  bool hidden_order = false;
};

/// A room's connections. It knows what each has been told, and tells it the rest: in one message,
/// whose public part is serialised once, and phones before screens.
class Audience {
 public:
  /// Both must outlive this.
  Audience(const RoomState& state, const Conductor& conductor)
      : state_(state), conductor_(conductor) {}

  /// A device gets its snapshot from the next `publish`.
  Device& add_device(ClientId id, Role role, std::string address);
  void add_spectator(ClientId id, Instant now);
  void remove(ClientId id);
  /// Says goodbye, and closes the connection.
  void dismiss(ClientId id, ByeReason reason);
  void dismiss_all(ByeReason reason);

  bool empty() const { return devices_.empty() && spectators_.empty(); }
  std::size_t spectator_count() const { return spectators_.size(); }
  std::size_t seatless_phone_count() const;
  /// Null for a spectator. Adding or removing a connection invalidates these pointers.
  Device* find(ClientId id);
  Device* phone_of(SeatId seat);
  bool is_connected(const Seat& seat) const;

  void send(ClientId id, std::string text) {
    deliveries_.push_back({id, {.own = std::move(text)}});
  }
  /// `device` knows its hidden order for `seat` from the acknowledgement, and needs no message.
  static void note_order(Device& device, SeatId seat, int choice);

  void publish(Changes changes, Instant now);
  /// When the next batch of presence is due.
  Deadline deadline() const { return presence_due_; }
  std::vector<Delivery> take_deliveries() { return std::exchange(deliveries_, {}); }

  /// The protocol's PublicView.
  std::string public_view(Instant now) const;

 private:
  Sections snapshot(Instant now) const;
  Sections news(Changes changes, Instant now);
  Presence presence() const;
  bool has_screens() const;
  void tell_all(Role role, Bulletin& news, Instant now);
  void tell(Device& device, Bulletin& news, Instant now);

  const RoomState& state_;
  const Conductor& conductor_;
  std::vector<Device> devices_;
  std::vector<ClientId> spectators_;
  std::vector<Delivery> deliveries_;

  // What was last sent to all.
  std::string seats_;
  std::optional<PhaseView> phase_;
  std::optional<Presence> presence_;
  Deadline presence_due_;

  /// Reused by `tell`, which runs for every device after most commands.
  std::vector<OwnView> scratch_;
};

}  // namespace livingboard
