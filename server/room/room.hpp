#pragma once

#include <optional>
#include <string>
#include <vector>

#include "room/class_list.hpp"
#include "room/helpers.hpp"
#include "room/lobby.hpp"
#include "room/play.hpp"
#include "room/proposals.hpp"
#include "room/seating.hpp"
#include "room/views/audience.hpp"

namespace livingboard {

/// What a room wants done. The deliveries must wait until the records, and all earlier ones, are
/// stored.
struct RoomOutput {
  std::vector<Record> records;
  std::vector<Delivery> deliveries;
  std::vector<BotJob> bot_jobs;
  int rounds = 0;
  int refusals = 0;
  /// The devices that were looked at for news, which is most of a command's work.
  int looks = 0;
};

/// One group of people and their games. It is synchronous: a command and the time go in, and
/// `take_output` gives what comes of them.
///
/// One of its parts carries out a command, and says what it changed. The room alone follows that
/// up, stores it and tells everyone.
class Room {
 public:
  /// A game in progress comes back paused. `context` must outlive the room.
  Room(RoomState state, const RoomContext& context, Instant now);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;
  ~Room() = default;

  const RoomState& state() const { return state_; }
  bool is_empty() const { return state_.devices.empty(); }
  bool is_deleted() const { return is_deleted_; }
  /// Adds the sections of the protocol's PublicView to an open object.
  void describe(JsonWriter& json, Instant now) const { audience_.describe(json, now); }

  bool recognises(const command::Hello& hello) const { return seating_.recognises(hello); }
  bool has_seat_at(std::string_view address) const { return seating_.has_seat_at(address); }
  /// A member is a dashboard, or a phone with a seat.
  bool is_member(ClientId client) const { return seating_.is_member(client); }
  bool has_members() const { return seating_.has_members(); }

  /// If it fails, nothing is sent, and the client is not in the room.
  Status connect(ClientId client, const command::Hello& hello, std::optional<CommandId> id,
                 std::string address, Instant now);
  void receive(ClientId client, const Request& request, Instant now);
  void disconnect(ClientId client, Instant now);
  void dismiss_all(ByeReason reason);

  void advise(PromptId prompt, Thoughts thoughts, Instant now);
  void set_saving(bool saving, Instant now);
  /// Someone who is not connected has looked at the room, so its game goes on.
  void notice() { play_.notice(); }
  /// Pauses a running game as a restart would. No deadline that has passed is acted on.
  void interrupt(Instant now);

  void tick(Instant now) { settle({}, now); }
  Deadline deadline() const { return earliest(play_.deadline(), audience_.deadline()); }

  RoomOutput take_output();

 private:
  Effect obey(Device& device, const command::Any& command);
  /// Hands a command to the part that takes it.
  template <class... Arguments>
  Effect route(Arguments&... arguments);
  /// Plays on as far as things are due, and publishes each step.
  void settle(Changes changes, Instant now);
  void publish(const Changes& changes, Instant now);

  RoomState state_;
  Random random_;
  Seating seating_;
  ClassList class_list_;
  Helpers helpers_;
  Lobby lobby_;
  Play play_;
  Proposals proposals_;
  Audience audience_;
  RoomOutput output_;
  bool is_deleted_ = false;
};

}  // namespace livingboard
