// The answers for a player who cannot see the board.

import { armyNames } from "../shared/armies";
import { bearing, offsetBetween, whoIs } from "../shared/board/describe";
import { type BoardPiece, piecesIn } from "../shared/board/pieces";
import type { RoomState } from "../shared/link/state";
import type { Standing } from "../shared/seat/standing";
import { labelled, sentences, series } from "../shared/wording";

function survey(state: RoomState, { square, side }: Standing) {
  const layout = { size: state.position?.size ?? state.room.size, facing: side };
  const armies = armyNames(state.room.settings.options);
  return {
    pieces: piecesIn(state),
    /** "Sam, White, It, forward-left". */
    place: (piece: BoardPiece) =>
      series([whoIs(piece, armies), square > 0 && bearing(square, piece.square, layout)]),
    distance(piece: BoardPiece) {
      const { ahead, across } = offsetBetween(square, piece.square, layout);
      return Math.max(ahead, across);
    },
  };
}

/** The neighbours, and then those who could step to the same square as the player. */
export function whoIsAround(state: RoomState, standing: Standing): string {
  if (standing.square === 0) return text.phone.offBoard;
  const { pieces, place, distance } = survey(state, standing);
  const at = (steps: number) =>
    sentences(pieces.filter((piece) => distance(piece) === steps).map(place));
  return sentences([
    text.phone.around.you(standing),
    at(1) || text.phone.around.nobody,
    at(2) && labelled(text.phone.around.further, at(2)),
  ]);
}

export function whereIsIt(state: RoomState, standing: Standing): string {
  const { pieces, place } = survey(state, standing);
  const it = pieces.find((piece) => piece.it);
  if (!it) return text.board.nobody;
  return standing.it ? text.phone.youAreIt : series([place(it), text.board.square(it)]);
}
