// Turns a seat's choices into a series of taps on the board. The choices form a tree over their
// paths, and the taps so far are a place in that tree.

import type { Choice, PieceId, PowerId, Square, Tap } from "../../generated/protocol";

/** One tap, as one choice understands it. */
export interface Meaning {
  square: Square;
  tap: Tap;
  power?: PowerId;
}

export interface Reading {
  /** What the taps so far meant. */
  made: Meaning[];
  /** The taps that may follow. A square is listed once for each choice that it leads toward. */
  next: Meaning[];
  /** The choices that the taps so far complete. */
  complete: Choice[];
}

export type Move = NonNullable<Choice["moves"]>[number];

/** The runs of taps that a choice is made of: those that come first, then those in any order. */
function runsOf({ path, taps, power, any_order: free }: Choice): [Meaning[], Meaning[][]] {
  const all = path.map((square, index) => ({ square, tap: taps?.[index] ?? "go", power }));
  const groups = [];
  while (free && all.length > free.from) groups.push(all.splice(free.from, free.size));
  return [all, groups];
}

/** Null if the taps lead away from the choice. */
function follow(choice: Choice, taps: readonly Square[]): Omit<Reading, "complete"> | null {
  let [run, groups] = runsOf(choice);
  const made = [];
  for (const square of taps) {
    if (run.length === 0) {
      run = groups.find(([first]) => first?.square === square) ?? [];
      groups = groups.filter((group) => group !== run);
    }
    const meaning = run.shift();
    if (meaning?.square !== square) return null;
    made.push(meaning);
  }
  return { made, next: (run.length > 0 ? [run] : groups).flatMap((taps) => taps.slice(0, 1)) };
}

export function readTaps(choices: readonly Choice[], taps: readonly Square[]): Reading {
  const reading: Reading = { made: [], next: [], complete: [] };
  for (const choice of choices) {
    const followed = follow(choice, taps);
    if (!followed) continue;
    reading.made = followed.made;
    reading.next.push(...followed.next);
    if (followed.next.length === 0) reading.complete.push(choice);
  }
  return reading;
}

export const litSquares = ({ next }: Reading) => [...new Set(next.map(({ square }) => square))];

/** Where an unfinished series has put each piece so far. `squares` are those before it. */
export function sketch(made: Meaning[], actor: PieceId, squares: readonly number[]): Move[] {
  const now = [...squares];
  made.forEach(({ square, tap }, index) => {
    if (tap === "go" || tap === "jump") now[actor] = square;
    if (tap === "send") now[now.indexOf(made[index - 1]?.square ?? -1)] = square;
  });
  return now.flatMap((square, piece) => (square === squares[piece] ? [] : { piece, square }));
}

/** The piece that a choice brings back from beside the board, if any. */
export const returning = ({ moves }: Choice, squares: readonly number[]) =>
  moves?.find(({ piece, square }) => square > 0 && squares[piece] === 0)?.piece;

/** Whoever goes out stays in sight, to be crossed out, unless another takes their square. */
export function previewSquares(before: readonly number[], moves: readonly Move[]): number[] {
  return before.map((square, piece) => {
    const end = moves.find((move) => move.piece === piece)?.square;
    if (end !== 0) return end ?? square;
    return moves.some((move) => move.square === square) ? 0 : square;
  });
}
