#pragma once

#include "games/enchanted/action.hpp"
#include "games/game.hpp"

namespace livingboard::enchanted {

/// A pawn's actions as a list of bounded length, for a phone or a bot. If they are too many it is a
/// selection, which has all that end with the taps made so far, and one for each tap that may
/// follow.
class Offer {
 public:
  /// More jump sequences than a pawn has in any position but a contrived one.
  static constexpr int max_sequences = 64;
  /// The length of a list is counted in taps, since its bytes grow with them.
  static constexpr std::size_t max_taps = 1'000;

  /// `found` is what `inquiry` has found.
  Offer(Actions found, const Inquiry& inquiry);

  Choices choices() const;
  /// As `Game::write_choices`.
  void write(JsonWriter& json, Listing listing) const;

 private:
  /// By action: whether it ends with the taps so far, or is the first to go on by its next tap.
  std::vector<bool> essentials() const;
  void thin_out();

  Actions actions_;
  std::size_t taps_made_;
  bool is_partial_;
};

}  // namespace livingboard::enchanted
