#pragma once

#include <optional>
#include <string>

#include "swarm/device.hpp"

namespace livingboard::swarm {

/// A player or a captain who joins, and then answers every prompt at once. Each choice follows from
/// the seed and the prompt, so an order that is sent again after a restart is the same order.
class Phone final : public Device {
 public:
  Phone(Venue& venue, int number);

  bool is_seated() const { return !token_.empty(); }

 private:
  void introduce(JsonWriter& hello) const override;
  std::string wanted_command() const override;
  void on_snapshot() override;
  void on_ack(JsonValue ack, std::string_view sent) override;

  std::string reply_to(const Phase& phase, const OwnSeat& own) const;
  std::string answer(const Phase& phase, const OwnSeat& own) const;
  Random dice(const Phase& phase) const;
  bool should_raise_hand(const Phase& phase) const;
  /// Empty unless it is on the board.
  std::optional<int> piece() const;

  int number_;
  std::string name_;
  std::string nonce_;
  SeatId seat_{};
  std::string token_;
  /// The last answer that this connection had acknowledged.
  std::string accepted_;
};

}  // namespace livingboard::swarm
