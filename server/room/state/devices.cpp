#include "room/state/devices.hpp"

#include <algorithm>
#include <utility>

namespace livingboard {

Device& Devices::add(Device device) {
  ById& peers = by_role_[to_number(device.role)];
  const ClientId id = device.id;
  return peers.emplace(id, std::move(device)).first->second;
}

void Devices::remove(ClientId id) {
  for (ById& peers : by_role_) {
    peers.erase(id);
  }
}

bool Devices::empty() const {
  return std::ranges::all_of(by_role_, [](const ById& peers) { return peers.empty(); });
}

Device* Devices::find(ClientId id) {
  for (ById& peers : by_role_) {
    if (const auto found = peers.find(id); found != peers.end()) {
      return &found->second;
    }
  }
  return nullptr;
}

const Device* Devices::phone_of(const Seat& seat) const {
  const ById& phones = of(Role::player);
  const auto found = seat.phone ? phones.find(*seat.phone) : phones.end();
  return found == phones.end() ? nullptr : &found->second;
}

bool Devices::is_connected(const Seat& seat) const {
  return seat.holder == Holder::dashboard ? !of(Role::referee).empty() : phone_of(seat) != nullptr;
}

template <class Test>
bool Devices::any_screen_of(const Seat& seat, const Test& test) const {
  if (seat.holder != Holder::phone) {
    return std::ranges::any_of(of(Role::referee), test, &ById::value_type::second);
  }
  const Device* const phone = phone_of(seat);
  return phone != nullptr && test(*phone);
}

bool Devices::is_watched(const Seat& seat) const {
  return any_screen_of(seat, [](const Device& device) { return device.visible; });
}

bool Devices::is_watched_unreported(const Seat& seat) const {
  return any_screen_of(
      seat, [](const Device& device) { return device.visible && !device.features.walks; });
}

}  // namespace livingboard
