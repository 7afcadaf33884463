#pragma once

#include <optional>

#include "board/board.hpp"
#include "common/random.hpp"
#include "games/draws.hpp"
#include "games/game.hpp"
#include "games/returns.hpp"

namespace livingboard::tag {

/// The game's options. docs/rules.md explains each.
struct Variant {
  int fuse = 0;
  bool stay = false;
  bool dodge = false;
  bool swap = false;
  bool forced_capture = false;
  int max_rounds = 0;
  int return_after = 0;
};

/// Who is It. Stage two has begun once there is one.
struct Chase {
  Side side = Side::red;
  /// Empty only when its side has no piece left, and the game is over.
  std::optional<PieceId> it;
  /// Who tagged It, and may not be tagged back.
  std::optional<PieceId> barred;
  int fuse = 0;
  /// It was handed on by a capture in this round, which spares the fuse.
  bool inherited = false;
};

struct State {
  Variant variant;
  Board board;
  Random luck{0};
  Question awaiting = Question::move;
  /// Who is asked for a tag or an extra move.
  PieceId tagger{};
  std::optional<Verdict> verdict;

  // Stage one.
  Side turn = Side::red;
  Draws draws;

  // Stage two.
  std::optional<Chase> chase;
  /// How many rounds have been revealed.
  int rounds = 0;
  /// Added to each fuse until the first tag, in a game that starts with the sides apart.
  int extra_fuse = 0;

  /// Kept only where pieces return. It counts in rounds, with 0 for stage one.
  Returns returns;

  /// What a new It starts with; 0 where there is no fuse.
  int fuse_length() const { return variant.fuse > 0 ? variant.fuse + extra_fuse : 0; }
  bool is_it(Side side) const { return chase && chase->side == side; }
  std::optional<PieceId> it() const { return chase ? chase->it : std::nullopt; }
  /// The piece that It may not tag, while that is on the board.
  std::optional<PieceId> barred() const;

  static State read(JsonValue saved, const Variant& variant);
};

/// All but the variant, which follows from the game's options.
void write_json(JsonWriter& json, const State& state);

}  // namespace livingboard::tag
