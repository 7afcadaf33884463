// Finding a square: under a finger, or the way that an arrow key points.

import type { Square } from "../../generated/protocol";
import { FRAME } from "../board/Board";
import { CELL, centreOf, type Layout, type Point, squaresOf } from "../board/geometry";

/** The board's width with its frame, in its own units. */
export const extentOf = ({ size }: Layout) => size * CELL + 2 * FRAME;

/**
 * Nobody means a light square, so a point there counts for the nearest dark one. That doubles each
 * square's area. Nothing is found well beyond the board.
 */
export function nearestSquare(
  point: Point,
  layout: Layout,
  among: readonly Square[] = squaresOf(layout.size),
): Square | undefined {
  const distance = (square: Square) => {
    const { x, y } = centreOf(square, layout);
    return Math.hypot(x - point.x, y - point.y);
  };
  return among
    .filter((square) => distance(square) <= 1.2 * CELL)
    .sort((a, b) => distance(a) - distance(b))[0];
}

/** From top left to bottom right, as the board is turned. */
export function inReadingOrder(layout: Layout): Square[] {
  return squaresOf(layout.size).sort((a, b) => {
    const [first, second] = [centreOf(a, layout), centreOf(b, layout)];
    return first.y - second.y || first.x - second.x;
  });
}

/** Up and down zigzag within a pair of columns, so that each undoes the other. */
export function squareAfterKey(key: string, from: Square, layout: Layout): Square | undefined {
  const squares = inReadingOrder(layout);
  const perRow = layout.size / 2;
  const strides: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -perRow,
    ArrowDown: perRow,
  };
  const stride = strides[key];
  return stride && (squares[squares.indexOf(from) + stride] ?? from);
}
