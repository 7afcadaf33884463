#pragma once

#include <array>
#include <string>

#include <boost/unordered/unordered_flat_map.hpp>

#include "games/game.hpp"
#include "ports/peer.hpp"
#include "room/state/roster.hpp"

namespace livingboard {

/// One connection to a room: a phone, a dashboard or a spectator's screen.
struct Device {
  ClientId id{};
  Role role = Role::player;
  std::string address;
  Features features;
  /// Set for a dashboard that may only record this side.
  std::optional<Side> helps;
  bool visible = true;

  /// Every dashboard holds the seats of those who have no phone.
  bool holds(const Seat& seat) const {
    return role == Role::referee ? seat.holder == Holder::dashboard : seat.phone == id;
  }
  Listing listing() const { return features.taps ? Listing::by_taps : Listing::whole; }
};

/// Who is connected.
class Devices {
 public:
  using ById = boost::unordered_flat_map<ClientId, Device>;

  /// Moves the other devices. Removing one does not.
  Device& add(Device device);
  void remove(ClientId id);

  bool empty() const;
  const ById& of(Role role) const { return by_role_[to_number(role)]; }
  Device* find(ClientId id);
  /// Null unless the seat's phone is connected.
  const Device* phone_of(const Seat& seat) const;

  bool is_connected(const Seat& seat) const;
  /// Whether a screen that is awake shows what this seat, or this bot's cone, must do.
  bool is_watched(const Seat& seat) const;
  /// The same, counting only screens that do not report the walks that they have shown.
  bool is_watched_unreported(const Seat& seat) const;

 private:
  template <class Test>
  bool any_screen_of(const Seat& seat, const Test& test) const;

  std::array<ById, enum_names<Role>.size()> by_role_;
};

}  // namespace livingboard
