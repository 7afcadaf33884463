#pragma once

// The rules of one turn: who may do what, and what becomes of the far row afterward.

#include "games/enchanted/action.hpp"

namespace livingboard::enchanted {

/// Where the least moved go first: the pawns of the side to move that sit this turn out, since a
/// teammate that can act has made fewer `moves`.
PieceList resting_pawns(const Field& field, const PerPiece<int>& moves);

/// The pawns whose chance to capture binds the side to move. That of a resting pawn does not.
PieceList bound_pawns(const Field& field, const PieceList& resting = {});

/// What a standing pawn of the side to move may do, as far as `inquiry` goes.
Actions actions_of(const Field& field, PieceId piece, Inquiry& inquiry);
/// Whether it may do anything, at less cost. `must_capture` says whether any pawn is bound.
bool can_act(const Field& field, PieceId piece, bool must_capture);
/// Whether any pawn of the side to move can act.
bool has_action(const Field& field);

/// After an action: crowns the side's Latent pawns on the far row.
void crown_latent(Field& field, Events& events);

/// After that: each way to place back one of the side's pawns from the far row, put to `chooser`.
/// The turn is over when there is none.
Actions placings_back(const Field& field, PieceId chooser, Inquiry inquiry = {});
/// The pawns that those would move.
PieceList stranded_pawns(const Field& field);

}  // namespace livingboard::enchanted
