#pragma once

#include "games/enchanted/deeds.hpp"

namespace livingboard::enchanted {

/// What a pawn with one basic power may do, besides a plain step.
struct Repertoire {
  Power power = Power::none;
  /// A bot's guess at what the power adds to a pawn, which is worth 100.
  int worth = 0;
  /// Its power's own actions, if it has any.
  Deed acts = nullptr;
  /// How it captures from where it stands. The chance to do so binds its side.
  Deed captures = jump;
  /// Whether any of `acts` can capture. If not, they are not tried when the side must.
  bool acts_capture = false;

  /// Adds all of these, for the pawn whose empty action is `start`.
  void offer(const Action& start, Actions& found) const;
};

/// `power` must be a basic one, or `none`.
const Repertoire& repertoire_of(Power power);

}  // namespace livingboard::enchanted
