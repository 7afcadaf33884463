#pragma once

#include <map>
#include <utility>
#include <vector>

#include "bots/bot.hpp"
#include "room/state/room_state.hpp"

namespace livingboard {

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
  const Roster& roster;
  const Devices& devices;
  Random random;
  const Game* game = nullptr;
  Prompt prompt;
  Advice advice;
  /// How many questions in a row ran out of time with no answer from any person.
  int unanswered = 0;
  /// The prompt was open before a restart, which lost any orders that were in.
  bool is_reopened = false;
  /// And everyone had pointed by then.
  bool was_pointed = false;

  /// A captain's piece is no bot, and counts among the people.
  bool is_bot(PieceId piece) const { return roster.player_of(piece).is_bot(); }
  bool is_led(PieceId piece) const { return roster.player_of(piece).is_captain; }
  bool is_connected(PieceId piece) const { return devices.is_connected(roster.player_of(piece)); }
  bool is_recorded(PieceId piece) const {
    return settings.orders_by == OrdersBy::pointing && settings.records(roster.seat_of(piece));
  }
  bool needs_time(PieceId piece) const { return roster.player_of(piece).needs_time; }
  PieceList recorded_among(const PieceList& pieces) const {
    return those_of(pieces, [&](PieceId piece) { return is_recorded(piece); });
  }
  /// The people who answer on a screen.
  PieceList tappers_among(const PieceList& pieces) const {
    return those_of(pieces, [&](PieceId piece) { return !is_bot(piece) && !is_recorded(piece); });
  }
  PieceList led_among(const PieceList& pieces) const {
    return those_of(pieces, [&](PieceId piece) { return is_led(piece); });
  }
  PieceList people_among(const PieceList& pieces) const {
    return those_of(pieces, [&](PieceId piece) { return !is_bot(piece); });
  }
};

}  // namespace livingboard
