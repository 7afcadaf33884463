#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "board/piece.hpp"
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

  static Seat read(JsonValue saved);
  /// Adds what is stored to an open object.
  void save(JsonWriter& json) const;
};

}  // namespace livingboard
