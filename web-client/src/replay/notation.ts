import type { Position, Step } from "../generated/protocol";

/** A step's move, with every landing: "11-15", "24x15x6". Null if it is no player's move. */
export function notationOf({ cause, events }: Step): string | null {
  const go = events.find((event) => event.kind === "go");
  if (cause !== "move" || !go) return null;
  return [go.from, ...(go.via ?? []), go.square].join(go.reason === "jump" ? "x" : "-");
}

/** Each of Red's moves gets a number, and so does White's if it opens the game. */
export function numbered(moves: string[], start: Position): string[] {
  const skipped = start.turn === "white" ? 1 : 0;
  return moves.map((move, index) => {
    const ply = index + skipped;
    if (ply % 2 === 0) return `${ply / 2 + 1}. ${move}`;
    return index === 0 ? `1... ${move}` : move;
  });
}
