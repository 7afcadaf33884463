#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/piece.hpp"
#include "common/random.hpp"
#include "common/secret.hpp"
#include "protocol/vocabulary.hpp"

namespace livingboard {

class JsonValue;
class JsonWriter;

/// Seats that share a device. They stay on one side, and get more time for their orders.
// NOLINTNEXTLINE(performance-enum-size): the phones' ids follow the one that has a name.
enum class DeviceId : std::uint32_t { dashboard };

/// A person or a bot in a room.
struct Seat {
  SeatId id{};
  std::string name;
  Side side = Side::red;
  Holder holder = Holder::phone;
  DeviceId device{};
  std::optional<PieceId> piece;
  /// A bot that only plays out the current game.
  bool stand_in = false;

  Digest token;
  Digest ticket;
  Digest nonce;
  /// Where its phone last connected from. Never stored.
  std::string address;

  bool is_bot() const { return holder == Holder::bot; }
};

/// A room's seats. Their order within a side is that of their starting squares, and whoever does
/// not fit on the board waits. Any change may invalidate references to seats.
class Roster {
 public:
  static constexpr int max_people = 64;

  static Roster read(JsonValue saved);

  const std::vector<Seat>& seats() const { return seats_; }
  Seat* find(SeatId id);
  const Seat* find(SeatId id) const;
  /// The seat whose token, ticket or nonce (as `which` says) is `secret`.
  const Seat* find_by(Digest Seat::* which, std::string_view secret) const;
  /// The seat that plays `piece`, which must be one of the current game.
  const Seat& playing(PieceId piece) const;

  /// Those who will play the next game for `side`, or wait their turn to, in order.
  std::vector<SeatId> line(Side side) const;
  PerSide<int> people() const;
  /// Where a newcomer evens things out.
  Side smaller_side() const;
  bool has_name(std::string_view name, std::optional<SeatId> except = std::nullopt) const;

  DeviceId new_device() { return DeviceId{++last_device_}; }

  /// Gives `seat` an id, and the place of a bot of its side if there is one.
  Seat& add_person(Seat seat);
  Seat& add_bot(Side side);
  /// The last of its line fills the gap, so that nobody else has to move.
  void remove(SeatId id);
  /// To the end of that side's line.
  void move(SeatId id, Side side);
  /// Two seats trade their sides and squares.
  void trade(SeatId first, SeatId second);

  void set_bots(int per_side);
  void shuffle(Random& random);
  /// Evens out the people, and then the bots, moving as few as it can.
  void balance();

  /// Hands out so many pieces along each line, Red's first. Stand-ins take those that are left.
  void begin_match(PerSide<int> counts);
  /// Takes back all pieces, and lets the stand-ins go.
  void end_match();

  friend void write_json(JsonWriter& json, const Roster& roster);

 private:
  std::vector<Seat>::iterator position_of(SeatId id);
  /// The last seat in the side's line that passes `test`.
  template <class Test>
  std::optional<SeatId> last_in_line(Side side, const Test& test) const;
  bool shares_phone(const Seat& seat) const;

  std::vector<Seat> seats_;
  std::uint32_t last_seat_ = 0;
  std::uint32_t last_device_ = 0;
};

}  // namespace livingboard
