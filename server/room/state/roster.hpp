#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/random.hpp"
#include "room/state/seat.hpp"

namespace livingboard {

using Line = std::vector<SeatId>;

/// A room's seats, and which of them plays each piece. Their order within a side is that of their
/// starting squares, and whoever does not fit on the board waits. Captains come before all. Any
/// change may invalidate references to seats.
class Roster {
 public:
  static constexpr int max_people = 120;

  static Roster read(JsonValue saved);

  /// Whether it is as changes leave one. Only a roster from outside can fail this.
  bool is_sound() const;

  std::span<const Seat> seats() const { return seats_; }
  std::span<Seat> seats() { return seats_; }
  Seat* find(SeatId id);
  const Seat* find(SeatId id) const;
  /// The seat whose token, ticket or nonce (as `which` says) is `secret`.
  const Seat* find_by(Digest Seat::* which, std::string_view secret) const;

  /// By piece, for the current game.
  const std::vector<SeatId>& cast() const { return cast_; }
  const Seat& seat_of(PieceId piece) const { return *find(cast_[to_number(piece)]); }
  Seat& seat_of(PieceId piece) { return *find(cast_[to_number(piece)]); }
  /// The seat's own, on whose square its person or its cone stands.
  std::optional<PieceId> piece_of(SeatId seat) const;
  /// With nobody to go `to`, a bot stands in. A bot leaves with its piece.
  void pass_piece(SeatId from, std::optional<SeatId> to);

  std::span<const Seat> captains() const;
  const Seat* captain(Side side) const;
  /// Who answers for a seat or a piece: a bot's captain if it has one, and else the seat itself.
  const Seat& player_for(const Seat& seat) const;
  const Seat& player_of(PieceId piece) const { return player_for(seat_of(piece)); }
  /// All that `player` answers for.
  PieceList pieces_of(SeatId player) const;

  /// Those who will play the next game for `side`, or wait their turn to, in order.
  Line line(Side side) const;
  PerSide<Line> lines() const { return {line(Side::red), line(Side::white)}; }
  /// Of those in the lines.
  PerSide<int> people() const;
  /// Whether so many more would be too many, with those who are absent.
  bool is_full_with(std::size_t newcomers) const;
  /// Across from a lone captain, or else where it evens things out.
  Side side_for_newcomer() const;
  /// These two count a real name that is hidden for now too.
  std::set<std::string> folded_names() const;
  bool has_name(std::string_view name, std::optional<SeatId> except = std::nullopt) const;

  bool shares_phone(const Seat& seat) const;
  DeviceId new_device() { return DeviceId{++last_device_}; }

  /// Gives `seat` an id, and the place of a bot of its side, unless someone has left one in this
  /// game.
  Seat& add_person(Seat seat);
  Seat& add_bot(Side side);
  /// The last of its line fills the gap, so that nobody else has to move.
  void remove(SeatId id);
  /// To the end of that side's line.
  void move(SeatId id, Side side);
  /// Two seats trade their sides and squares.
  void trade(SeatId first, SeatId second);

  /// The side must have no other captain, and the seat no piece.
  void appoint(SeatId id, bool as_captain);
  /// The seat must have no piece. One that comes back joins the side that needs it.
  void set_absent(SeatId id, bool is_absent);
  /// Each captain takes the other side.
  void change_ends();

  void set_bots(int per_side);
  void shuffle(Random& random);
  /// Evens out the people, and then the bots, moving as few as it can.
  void balance();
  /// Gives the first `places` of the line to those who have played least, moving as few as it can.
  void rotate(Side side, std::size_t places);

  /// Hands out so many pieces along each line, Red's first. Stand-ins take those that are left, and
  /// those of people who sit out.
  void begin_match(PerSide<int> counts);
  /// Takes back all pieces, and lets the stand-ins go.
  void end_match();

  friend void write_json(JsonWriter& json, const Roster& roster);

 private:
  std::vector<Seat>::iterator position_of(SeatId id);
  /// The last seat in the side's line that passes `test`.
  template <class Test>
  std::optional<SeatId> last_in_line(Side side, const Test& test) const;
  Side smaller_side() const;
  Seat& bring_in(Seat seat);
  Seat& insert(Seat seat);

  std::vector<Seat> seats_;
  std::vector<SeatId> cast_;
  std::uint32_t last_seat_ = 0;
  std::uint32_t last_device_ = 0;
};

}  // namespace livingboard
