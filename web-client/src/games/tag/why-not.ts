import type { PieceId, Position, Square } from "../../generated/protocol";
import { CELL, centreOf } from "../../shared/board/geometry";
import { type Players, positionPieces } from "../../shared/board/pieces";

/** The server has refused the square already. This only finds the words. */
export function whyNot(piece: PieceId, to: Square, position: Position, players: Players): string {
  const words = text.play.orders.whyNot;
  const side = players[piece]?.side ?? "red";
  const at = (square: Square) => centreOf(square, { size: position.size, facing: side });
  const [start, end] = [at(position.squares[piece] ?? 0), at(to)];
  const [across, back] = [Math.abs(end.x - start.x) / CELL, (end.y - start.y) / CELL];
  if (across !== Math.abs(back) || across > 2) return words.tooFar;
  if (back > 0 && !position.kings.includes(piece)) return words.backward;
  if (back > 0 && players[position.it ?? -1]?.side === side) return words.sideIsIt;

  const [opponent, another] = positionPieces(position, players).filter((it) => it.side !== side);
  const last = opponent && !another ? at(opponent.square) : undefined;
  const isOverLast = last && 2 * last.x === start.x + end.x && 2 * last.y === start.y + end.y;
  return isOverLast ? words.lastOpponent : words.noJump;
}
