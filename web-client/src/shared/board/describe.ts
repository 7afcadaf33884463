// The board in words, for those who hear it.

import type { BoardSize, Side, Square } from "../../generated/protocol";
import { series } from "../wording";
import { CELL, centreOf, type Layout } from "./geometry";
import type { BoardPiece } from "./pieces";

const MARKS = ["held", "it", "king", "bot", "hand", "ready"] as const;

const traitsOf = (piece: BoardPiece) =>
  series([piece.power?.name, ...MARKS.map((mark) => piece[mark] && text.board.piece[mark])]);

/** "Sam on 15, It". */
export const describePiece = (piece: BoardPiece): string =>
  series([text.board.piece.at(piece).trim(), traitsOf(piece)]);

/** "Sam, White, It". */
export const whoIs = (piece: BoardPiece, armies: Record<Side, string>): string =>
  series([piece.name, armies[piece.side], traitsOf(piece)]);

export function describeBoard(
  pieces: BoardPiece[],
  size: BoardSize,
  armies: Record<Side, string>,
): string {
  const inOrder = [...pieces].sort((a, b) => a.square - b.square);
  const side = (which: Side) =>
    text.board.side({
      army: armies[which],
      pieces:
        inOrder
          .filter((piece) => piece.side === which)
          .map(describePiece)
          .join(text.common.semicolon) || text.board.nobody,
    });
  return text.board.board({ size, red: side("red"), white: side("white") });
}

/** In squares, for someone who faces as `layout` does. */
export function offsetBetween(from: Square, to: Square, layout: Layout) {
  const [start, end] = [centreOf(from, layout), centreOf(to, layout)];
  const [ahead, right] = [(start.y - end.y) / CELL, (end.x - start.x) / CELL];
  return {
    ahead: Math.abs(ahead),
    across: Math.abs(right),
    heading: ahead > 0 ? "forward" : "back",
    hand: right < 0 ? "left" : "right",
  } as const;
}

/** "forward-left" for a neighbour, and else "3 forward, 1 left". */
export function bearing(from: Square, to: Square, layout: Layout): string {
  const { ahead, across, heading, hand } = offsetBetween(from, to, layout);
  if (ahead === 1 && across === 1) return text.common.direction[`${heading}_${hand}`];
  return series([
    ahead > 0 && text.board.away[heading]({ count: ahead }),
    across > 0 && text.board.away[hand]({ count: across }),
  ]);
}
