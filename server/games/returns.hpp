#pragma once

#include <span>
#include <vector>

#include "board/event.hpp"
#include "common/json_reader.hpp"

namespace livingboard {

/// For a game in which pieces come back: who waits to, and the points for putting them out. Times
/// are the game's own count of its rounds or turns.
class Returns {
 public:
  /// Takes the object to which `save` has added.
  static Returns read(JsonValue saved, const Board& board);

  PerSide<int> points() const { return points_; }
  /// How many of the side's pieces wait.
  int waiting(const Board& board, Side side) const;

  /// Each piece that `events` put out waits from `now` on. It is a point for the other side, unless
  /// the piece left its place to a friend.
  void note(const Board& board, std::span<const Event> events, int now);
  /// For when something else may have put waiting pieces on the board.
  void forget_standing(const Board& board);
  /// Brings back those of the side that went out at `latest` or before, in that order. Each is
  /// uncrowned, and takes the first empty square in set-up order.
  void bring_back(Board& board, Side side, int latest, Events& events);

  /// Adds the protocol's `points` and `returning` to an open object.
  void describe(JsonWriter& json) const;
  void save(JsonWriter& json) const;

 private:
  struct Absence {
    PieceId piece{};
    int since = 0;
  };

  std::vector<Absence> absences_;
  PerSide<int> points_;
};

}  // namespace livingboard
