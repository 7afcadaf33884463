// Turns a seat's choices into the keys of the pad. A choice whose path has several squares takes
// one tap for each.

import type { Choice, Direction, PieceId, Square } from "../../generated/protocol";
import { offsetBetween } from "../board/describe";
import type { Layout } from "../board/geometry";

export interface Key {
  kind: "step" | "jump" | "tag";
  square: Square;
  direction: Direction;
  /** The piece that this tap jumps or tags. */
  other?: PieceId;
  /** The choice that this tap completes, if no further tap can follow. */
  completes?: Choice;
}

function directionBetween(from: Square, to: Square, layout: Layout): Direction {
  const { heading, hand } = offsetBetween(from, to, layout);
  return `${heading}_${hand}`;
}

/** The choice of doing nothing, if there is one. */
export const restingChoice = (choices: readonly Choice[]) =>
  choices.find(({ kind }) => kind === "stay" || kind === "pass");

/** The keys that may follow `taps`, for a piece on `home`. */
export function nextKeys(
  choices: readonly Choice[],
  taps: readonly Square[],
  home: Square,
  layout: Layout,
): Key[] {
  const from = taps[taps.length - 1] ?? home;
  const keys = new Map<Square, Key>();
  for (const choice of choices) {
    const { kind, path, others } = choice;
    const square = path[taps.length];
    const follows = taps.every((tap, index) => path[index] === tap);
    const keyed = kind === "step" || kind === "jump" || kind === "tag";
    if (!keyed || square === undefined || !follows) continue;
    keys.set(square, {
      kind,
      square,
      direction: directionBetween(from, square, layout),
      other: others?.[taps.length],
      completes: path.length === taps.length + 1 ? choice : undefined,
    });
  }
  return [...keys.values()];
}
