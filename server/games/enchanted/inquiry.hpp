#pragma once

#include <span>

#include "board/piece.hpp"

namespace livingboard::enchanted {

/// One search for a pawn's actions: which are wanted, and how far it may branch.
///
/// Only jump sequences multiply, to thousands for a king in a crowd. So only they are rationed.
/// When the ration is used up, each tap that may come next is still followed to one end.
struct Inquiry {
  /// The taps that are made already. Actions that begin otherwise are not wanted.
  Path after;
  /// Nor are those that capture no enemy, if this is set.
  bool must_capture = false;
  /// How many more jump sequences it may finish before it stops branching.
  int sequences_left = 0;
  /// It has passed over something that was wanted.
  bool is_partial = false;

  /// Whether `taps` and `after` are alike for as long as both last.
  bool agrees_with(std::span<const Square> taps) const;
  /// Whether to go on with a sequence that has just hopped, in the first way open to it or another.
  bool follows(std::span<const Square> taps, bool is_first_way);
};

}  // namespace livingboard::enchanted
