// Writes a game of classic checkers in Portable Draughts Notation, where Red is called Black.

import type { Options, Replay, Side } from "../../generated/protocol";
import { notationOf, numbered } from "../../replay/notation";
import { positionPieces } from "../../shared/board/pieces";
import { type FullFrame, standingSteps, withPlayers } from "../../shared/frames";

/** English draughts. The long form adds who starts, the board's size and how it is numbered. */
const GAME_TYPES = { 6: "21,B,6,6,N1,0", 8: "21", 10: "21,B,10,10,N1,0" };
const RESULTS = { red: "1-0", white: "0-1", draw: "1/2-1/2" };
const LONGEST_LINE = 79;
const USUAL_START = "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12";

/** A position, and the steps that were played from it. */
type Stretch = [FullFrame, ...FullFrame[]];

/** Undone moves are left out. PDN has no corrections, so each one begins a new game. */
export function toPdn(replay: Replay): string {
  const stretches: Stretch[] = [];
  for (const frame of standingSteps(withPlayers(replay))) {
    const current = stretches[stretches.length - 1];
    if (current && frame.step.cause !== "correction") {
      current.push(frame);
    } else {
      if (current?.length === 1) stretches.pop();
      stretches.push([frame]);
    }
  }
  return stretches.map((stretch, index) => writeGame(stretch, index, replay.options)).join("\n");
}

function writeGame(stretch: Stretch, index: number, options: Options): string {
  const [start] = stretch;
  const winner = stretch[stretch.length - 1]?.position.result?.winner;
  const result = winner ? RESULTS[winner] : "*";
  const fen = fenOf(start);
  const tags = {
    Event: "Living Board",
    Round: `${start.position.number}${index > 0 ? `.${index}` : ""}`,
    Black: "Red",
    White: "White",
    Result: result,
    GameType: GAME_TYPES[start.position.size],
    // Our own tag: the standard has none for this.
    ...(options.forced_capture === false ? { ForcedCapture: "off" } : {}),
    ...(fen === USUAL_START && start.position.size === 8 ? {} : { FEN: fen }),
  };
  const heading = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]`);
  const moves = stretch.flatMap(({ step }) => notationOf(step) ?? []);
  return [...heading, "", ...wrap([...numbered(moves, start.position), result]), ""].join("\n");
}

function fenOf({ position, players }: FullFrame): string {
  const pieces = positionPieces(position, players).sort((a, b) => a.square - b.square);
  const list = (side: Side) =>
    pieces
      .filter((piece) => piece.side === side)
      .map(({ king, square }) => `${king ? "K" : ""}${square}`)
      .join(",");
  return `${position.turn === "white" ? "W" : "B"}:W${list("white")}:B${list("red")}`;
}

function wrap(words: string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const longer = `${lines[lines.length - 1]} ${word}`;
    if (lines.length > 0 && longer.length <= LONGEST_LINE) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
