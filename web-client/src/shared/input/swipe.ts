// Reading a swipe by its direction and its length, so that it need not end on a square.

import type { Square } from "../../generated/protocol";
import { CELL, centreOf, type Layout, type Point, squaresOf } from "../board/geometry";

/** Half-way between the next square along a diagonal and the one behind it. */
const LONG = 1.5 * Math.SQRT2 * CELL;
/** Anything shorter was called off. */
const SHORTEST = 0.3 * CELL;
/** About 10 degrees from a row or a column, within which either diagonal may be meant. */
const LEAST_SLOPE = 0.18;

export interface Swipe {
  /** It follows a row or a column, and has no squares. */
  isStraight: boolean;
  isLong: boolean;
  /** The next square that way, and the one behind it. Absent beyond the edge. */
  near?: Square;
  far?: Square;
}

/** `by` is how far the finger went, in the board's units. */
export function readSwipe(from: Square, by: Point, layout: Layout): Swipe | undefined {
  const length = Math.hypot(by.x, by.y);
  if (length < SHORTEST) return undefined;
  const isLong = length > LONG;
  const isStraight = Math.min(Math.abs(by.x), Math.abs(by.y)) < LEAST_SLOPE * length;
  if (isStraight) return { isStraight, isLong };

  const start = centreOf(from, layout);
  const squareAt = (distance: number) =>
    squaresOf(layout.size).find((square) => {
      const { x, y } = centreOf(square, layout);
      return (
        x === start.x + Math.sign(by.x) * distance && y === start.y + Math.sign(by.y) * distance
      );
    });
  return { isStraight, isLong, near: squareAt(CELL), far: squareAt(2 * CELL) };
}

/** Its length only decides between two targets in one direction, since thumbs overshoot. */
export function aimOf(
  { isLong, near, far }: Swipe,
  targets: readonly Square[],
): Square | undefined {
  return (isLong ? [far, near] : [near, far]).find((square) => square && targets.includes(square));
}
