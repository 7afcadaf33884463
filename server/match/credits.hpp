#pragma once

#include <array>
#include <string>
#include <vector>

#include "games/rules.hpp"
#include "protocol/vocabulary.hpp"

namespace livingboard {

/// How many of each `Deed`.
using Tally = std::array<int, enum_names<Deed>.size()>;

/// Adds a field for each deed to an open object.
void describe(JsonWriter& json, const Tally& tally);

/// A person or a bot, as the history knows them.
struct Player {
  /// 0 in a recorded game, whose pieces are nobody.
  SeatId seat{};
  std::string name;
  Side side = Side::red;
  bool is_bot = false;
  bool is_captain = false;

  bool operator==(const Player&) const = default;
};

/// Who has played each piece of a match. A piece's tally is shared out among them by when they
/// took it over, so an undo needs to know nothing of people.
class Credits {
 public:
  /// One for each piece, in the order of their ids.
  explicit Credits(const std::vector<Player>& players);
  static Credits read(JsonValue saved);

  bool has(PieceId piece) const;
  const Player& first_player(PieceId piece) const;
  const Player& player(PieceId piece) const;

  /// The piece, whose tally is `so_far`, has another player, or its player another name.
  void change(PieceId piece, const Player& player, const Tally& so_far);
  /// After an undo, which has lowered the pieces' tallies to these.
  void take_back(const PerPiece<Tally>& tallies);

  /// Adds the `players` of a GameResult to an open object.
  void describe(JsonWriter& json, const PerPiece<Tally>& tallies) const;

  friend void write_json(JsonWriter& json, const Credits& credits);

 private:
  /// One player's time with one piece.
  struct Stint {
    Player player;
    PieceId piece{};
    Tally before{};
  };
  using Stints = std::vector<Stint>;

  /// The next of the same piece, or the end.
  Stints::const_iterator successor(Stints::const_iterator stint) const;

  /// Earliest first.
  Stints stints_;
};

}  // namespace livingboard
