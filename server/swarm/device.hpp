#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "common/json_reader.hpp"
#include "common/json_writer.hpp"
#include "common/random.hpp"
#include "swarm/ledger.hpp"
#include "swarm/network.hpp"
#include "swarm/view.hpp"

namespace livingboard::swarm {

/// What the devices of one room share.
struct Venue {
  Network& network;
  std::uint64_t seed = 0;
  /// Each side is one phone, and the room starts its game by itself.
  bool has_captains = false;
  std::string code;
  Ledger ledger;
  /// Called after a device's view has changed.
  std::function<void()> changed;
  /// Ends the room's game as an error. It takes a phrase for the operator.
  std::function<void(std::string)> fail;
};

/// Begins a command, and leaves its object open.
JsonWriter command(std::string_view type);
/// The same for one that a seat sends in a phase.
JsonWriter about(std::string_view type, const OwnSeat& own, const Phase& phase);

/// A simulated browser. It keeps a connection to its room, through restarts and silence, and sends
/// whatever its view calls for: one command at a time, and within the default message rate.
class Device {
 public:
  Device(Venue& venue, std::uint64_t seed) : venue_(venue), jitter_(seed) {}
  virtual ~Device() = default;

  void connect();
  void leave();

  /// Sends the next command, if there is one and it may.
  void act();
  /// Notices a link that has gone silent. To be called about once a second.
  void check(Instant now);

  bool is_online() const { return stage_ == Stage::online; }
  const View& view() const { return view_; }

 protected:
  Venue& venue() const { return venue_; }

 private:
  enum class Stage : std::uint8_t { offline, greeting, online, left };

  /// Adds the role and its secrets to the open `hello`.
  virtual void introduce(JsonWriter& hello) const = 0;
  /// What the view calls for, or nothing. A command is not sent twice in a row on one connection.
  virtual std::string wanted_command() const = 0;
  virtual void on_snapshot() {}
  virtual void on_ack(JsonValue /*ack*/, std::string_view /*sent*/) {}

  void greet();
  void reconnect();
  void receive(std::string_view text);
  void take_state(JsonValue state);
  void take_refusal(ErrorCode code);
  void hold_back(Duration wait);

  Venue& venue_;
  Random jitter_;
  std::shared_ptr<Socket> socket_;
  Stage stage_ = Stage::offline;
  int failed_attempts_ = 0;
  Instant heard_at_;

  View view_;
  std::string last_sent_;
  bool awaits_reply_ = false;
  bool is_held_back_ = false;
  /// When the commands sent so far will have been paid for, at the steady rate.
  Instant paid_up_at_;
};

}  // namespace livingboard::swarm
