#pragma once

// The course of a game of Tag Checkers, as docs/rules.md tells it. Each function takes a legal
// answer, and plays on until the next question or the end.

#include <optional>

#include "board/choice.hpp"
#include "board/event.hpp"
#include "games/tag/resolver.hpp"
#include "games/tag/state.hpp"

namespace livingboard::tag {

/// What the side that is not It adds to its points at the end, where pieces return.
inline constexpr int points_for_not_being_it = 2;

/// Whether It, on `square`, is out unless it tags in that round.
bool is_last_chance(const State& state, Square square);

/// Whom `piece` could tag from where it stands.
Choices legal_tags(const State& state, PieceId piece);
/// The steps and jumps of the piece that has just tagged.
Choices legal_extra_moves(const State& state);

void play_move(State& state, PieceId piece, const Choice& move, Events& events);
void play_round(State& state, const Orders& orders, Events& events);
/// With nobody `tagged`, the tag is declined.
void play_tag(State& state, std::optional<PieceId> tagged, Events& events);
/// `move` may be a pass.
void play_extra_move(State& state, const Choice& move, Events& events);

/// Makes `piece` It, with a full fuse, and crowns the men whom that frees.
void make_it(State& state, PieceId piece, Reason reason, std::optional<PieceId> tagger,
             Events& events);
/// Once nothing is left of the last move or round: ends the game at its round limit, or brings back
/// those who have sat out and asks for orders.
void open_round(State& state, Events& events);

/// The result, if the position alone decides the game.
std::optional<Verdict> decided(const State& state);
/// The result of a game that is cut short.
Verdict cut_short(const State& state, Ending ending);

}  // namespace livingboard::tag
