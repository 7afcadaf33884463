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

#include "board/piece.hpp"
#include "common/random.hpp"
#include "common/secret.hpp"
#include "common/time.hpp"
#include "ports/peer.hpp"
#include "protocol/vocabulary.hpp"

namespace livingboard {

class JsonValue;
class JsonWriter;

/// Seats that share a device. They stay on one side, and get more time for their orders.
// NOLINTNEXTLINE(performance-enum-size): the phones' ids follow the one that has a name.
enum class DeviceId : std::uint32_t { dashboard };

/// What someone must still do to be in the right place.
struct Walk {
  WalkId id{};
  /// Empty if nobody knows. Beside the board is `Square::none`.
  std::optional<Square> from;
  Square to = Square::none;
  /// No time is set aside for it, so a person must say when it is done.
  bool needs_confirming = false;

  bool operator==(const Walk&) const = default;
};

/// Where a person or a bot's cone is. `Walks` keeps it.
struct Whereabouts {
  /// Empty if the room has only just opened.
  std::optional<Square> belongs = Square::none;
  std::optional<Walk> owed;
  /// When it was first there to be shown.
  Instant since;
  /// A screen has shown the walk that is owed.
  bool was_shown = false;
};

/// How a person's guesses have gone in this game.
struct Guessing {
  int right = 0;

  // Never stored.
  /// The latest, and what it is for.
  Square square = Square::none;
  PromptId prompt{};
  /// Empty if they made none at the last riddle.
  std::optional<bool> was_right;
};

/// A person or a bot in a room.
struct Seat {
  SeatId id{};
  std::string name;
  /// The one that a generated name stands in for.
  std::string real_name;
  Side side = Side::red;
  Holder holder = Holder::phone;
  DeviceId device{};
  /// A bot that only plays out the current game.
  bool stand_in = false;
  /// A person with no piece, who answers for all of the side's bots.
  bool is_captain = false;
  /// A person whose place a stand-in takes, until they are back.
  bool sits_out = false;
  /// From a class list. It outlasts any phone that holds it.
  bool is_listed = false;
  bool is_absent = false;
  bool needs_time = false;
  /// In how many games it has had a piece, and the number of the last.
  int played = 0;
  int last_game = 0;
  Guessing guessing;
  /// The latest rounds in which an order of theirs may have been acknowledged, and did not count.
  std::vector<PromptId> dropped;

  Digest token;
  Digest ticket;
  Digest nonce;

  // Never stored.
  /// The connection that last held it, and where that came from.
  std::optional<ClientId> phone;
  std::string address;
  Whereabouts whereabouts;

  bool is_bot() const { return holder == Holder::bot; }
  bool is_in_line() const { return !stand_in && !is_captain && !is_absent; }
  void drop_order(PromptId prompt);
};

using Line = std::vector<SeatId>;

/// A room's seats, and which of them plays each piece. Their order within a side is that of their
/// starting squares, and whoever does not fit on the board waits. Captains come before all. Any
/// change may invalidate references to seats.
class Roster {
 public:
  static constexpr int max_people = 120;

  static Roster read(JsonValue saved);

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
  void pass_pieces(SeatId from, SeatId to) { std::ranges::replace(cast_, from, to); }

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
