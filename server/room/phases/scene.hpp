#pragma once

#include <map>
#include <utility>
#include <vector>

#include "bots/bot.hpp"
#include "room/state/roster.hpp"
#include "room/state/settings.hpp"

namespace livingboard {

/// Who is behind a piece.
struct Player {
  bool is_bot = false;
  bool is_connected = false;
  DeviceId device{};
};

using Cast = PerPiece<Player>;

/// What the bots make of the open prompt. They think elsewhere, and only when asked.
class Advice {
 public:
  /// Null until they have thought; the first call asks them to.
  const std::vector<Idea>* ideas(PieceId piece) {
    const auto [entry, is_new] = ideas_.try_emplace(piece);
    if (is_new) {
      wishes_.push_back(piece);
    }
    return entry->second.empty() ? nullptr : &entry->second;
  }

  PieceList take_wishes() { return std::exchange(wishes_, {}); }
  void give(PieceId piece, std::vector<Idea> ideas) { ideas_[piece] = std::move(ideas); }

 private:
  std::map<PieceId, std::vector<Idea>> ideas_;
  PieceList wishes_;
};

/// What every phase of the open prompt works with. The conductor keeps it up to date.
struct Scene {
  const Settings& settings;
  Random random;
  const Game* game = nullptr;
  Prompt prompt;
  Cast cast;
  Advice advice;
  /// How many questions in a row ran out of time with no answer from any person.
  int unanswered = 0;

  PieceList people_among(const PieceList& pieces) const {
    return those_of(pieces, [&](PieceId piece) { return !cast[piece].is_bot; });
  }
};

}  // namespace livingboard
