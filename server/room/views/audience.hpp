#pragma once

#include <optional>
#include <string>
#include <vector>

#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

#include "room/changes.hpp"
#include "room/views/bulletin.hpp"
#include "room/views/views.hpp"

namespace livingboard {

/// It knows what each of a room's connections has been told, and tells it the rest: in one message,
/// whose public part is serialised once, and phones before screens. Those who only watch cost
/// nothing until there is news for them.
class Audience {
 public:
  /// Both must outlive this.
  Audience(const RoomState& state, const Conductor& conductor)
      : state_(state), conductor_(conductor) {}

  /// Sends a snapshot. A device hears nothing before that.
  void greet(const Device& device, Instant now);
  void forget(ClientId client) { told_.erase(client); }
  void dismiss_all(ByeReason reason);
  /// It follows straight on the client's last message, so that both can leave in one write.
  void reply(ClientId client, std::string text);

  /// Of `frames`, all but the first must be changes of player, which alter nothing else.
  void publish(const Changes& changes, const Match::Frames& frames, Instant now);
  /// When the next batch of presence is due.
  Deadline deadline() const { return presence_due_; }
  std::vector<Delivery> take_deliveries() { return std::exchange(deliveries_, {}); }
  /// How many devices it has looked at for news, since the last call.
  int take_looks() { return std::exchange(looks_, 0); }

  /// Adds what a spectator would be told to an open object.
  void describe(JsonWriter& json, Instant now) const;

 private:
  using OwnViews = boost::container::small_vector<OwnView, 1>;

  void send(Delivery delivery) { deliveries_.push_back(std::move(delivery)); }
  Sections snapshot(Instant now) const;
  Sections news(const Changes& changes, const Frame* frame, Instant now);
  void note_order(const Changes::HiddenOrder& order);
  void tell_phones(Bulletin& bulletin, bool only_the_caller);
  void tell_screens(Bulletin& bulletin);
  /// A captain sees the whole board, and so is told what a screen is.
  bool is_captains(const Device& phone) const;
  /// Valid until the next call.
  const OwnViews& own_views(const Device& device);
  void tell(const Device& device, Bulletin& bulletin, const OwnViews& own, bool is_first = false);

  const RoomState& state_;
  const Conductor& conductor_;
  std::vector<Delivery> deliveries_;
  int looks_ = 0;

  /// What each device was last told of its seats, and what all dashboards were.
  boost::unordered_flat_map<ClientId, OwnViews> told_;
  OwnViews told_dashboards_;
  // What was last sent to all.
  std::string seats_;
  bool had_match_ = state_.match.has_value();
  std::optional<PhaseView> phase_;
  std::optional<Presence> presence_;
  Deadline presence_due_;

  OwnViews scratch_;
};

}  // namespace livingboard
