// The orders of a simultaneous round, as squares to point at.

import type { Choice, PieceId, Square } from "../../generated/protocol";
import type { Led } from "./input";

/** Nothing for the order to stay. */
export const targetOf = ({ path }: Choice): Square | undefined => path[path.length - 1];

export const targetsOf = (pieces: readonly Led[]): Map<PieceId, Square[]> =>
  new Map(
    pieces.map(({ piece, own }) => [
      piece,
      (own.choices ?? []).flatMap((it) => targetOf(it) ?? []),
    ]),
  );
