import type { BoardSize, Side, Square } from "../../generated/protocol";

/** The side of one square, in the board's SVG units. */
export const CELL = 100;

export interface Point {
  x: number;
  y: number;
}

/** A board as someone sees it who stands behind the home row of `facing`. */
export interface Layout {
  size: BoardSize;
  facing: Side;
  /** A quarter turn clockwise from there: that home row is on the left. */
  sideways?: boolean;
}

export function squaresOf(size: BoardSize): Square[] {
  return Array.from({ length: (size * size) / 2 }, (_, index) => index + 1);
}

export function centreOf(square: Square, { size, facing, sideways }: Layout): Point {
  const perRow = size / 2;
  const row = Math.floor((square - 1) / perRow);
  const column = ((square - 1) % perRow) * 2 + (row % 2 === 0 ? 1 : 0);
  const place = (index: number) => ((facing === "red" ? size - 1 - index : index) + 0.5) * CELL;
  return sideways
    ? { x: size * CELL - place(row), y: place(column) }
    : { x: place(column), y: place(row) };
}
