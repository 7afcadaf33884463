#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bots/bot.hpp"

namespace livingboard {

/// The secret orders of some strong bots of one side, chosen to suit each other. It guesses what
/// everyone else will order, and then improves one order at a time against those guesses.
class Plan {
 public:
  explicit Plan(std::uint64_t seed) : seed_(seed) {}

  void enlist(PieceId piece) { team_.push_back(piece); }

  /// Best first. The first call makes the whole plan from its `view`, so all who are enlisted must
  /// see the same, and ask from one thread at a time.
  std::vector<Idea> ideas_for(const Game& view, PieceId piece);

 private:
  PieceList team_;
  std::uint64_t seed_;
  std::optional<PerPiece<std::vector<Idea>>> ideas_;
};

}  // namespace livingboard
