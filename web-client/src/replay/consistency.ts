import { byGame } from "../generated/games/replay";
import type { GameEvent, Position, Replay, Step } from "../generated/protocol";

/** The first thing wrong with a replay, at a path such as `frames[3].position.size`. */
export interface Fault {
  kind: "missing" | "invalid";
  path: string;
}

// These bound the work that one frame can ask of the page. No real game comes near them.
const MOST_PIECES = 40;
const MOST_EVENTS = 10 * MOST_PIECES;
const LONGEST_NAME = 1000;

/** What a frame may refer to. */
interface Bounds {
  pieces: number;
  squares: number;
}

/** Finds what the schema cannot: a square that is off the board, a piece that nobody plays. */
export function findInconsistency({ frames, options }: Replay): Fault | null {
  const { players, position } = frames[0];
  const checks = Object.values(byGame()).map((game) => game.checkOptions?.(options));
  const option = firstBroken(Object.assign({}, ...checks));
  if (option) {
    return { kind: "invalid", path: `options.${option}` };
  }
  if (!players) {
    return { kind: "missing", path: "frames[0].players" };
  }
  const bounds = { pieces: players.length, squares: position.size ** 2 / 2 };
  for (const [index, frame] of frames.entries()) {
    const cast = frame.players ?? players;
    const field = firstBroken({
      players:
        cast.length === bounds.pieces &&
        cast.length <= MOST_PIECES &&
        cast.every(({ name }) => name.length <= LONGEST_NAME),
      "position.size": frame.position.size === position.size,
      ...positionRules(frame.position, bounds),
      ...stepRules(frame.step, bounds),
    });
    if (field) {
      return { kind: "invalid", path: `frames[${index}].${field}` };
    }
  }
  return null;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function firstBroken(rules: Record<string, boolean>): string | undefined {
  return Object.keys(rules).find((field) => !rules[field]);
}

/** Absent values pass. */
function areBelow(limit: number, values: (number | undefined)[]): boolean {
  return values.length <= 2 * MOST_PIECES && values.every((value) => (value ?? -1) < limit);
}

export const isText = (value: unknown) => typeof value === "string" && value.length <= LONGEST_NAME;

export function isShort(list: unknown): list is unknown[] {
  return Array.isArray(list) && list.length <= MOST_PIECES;
}

function positionRules(position: Position, { pieces, squares }: Bounds) {
  const taken = position.squares.filter((square) => square !== 0);
  return {
    "position.squares":
      position.squares.length === pieces &&
      areBelow(squares + 1, taken) &&
      new Set(taken).size === taken.length,
    "position.kings": areBelow(pieces, position.kings),
    "position.it": areBelow(pieces, [position.it]),
    "position.barred": areBelow(pieces, [position.barred]),
    "position.must_capture": areBelow(pieces, position.must_capture ?? []),
    "position.held": areBelow(
      pieces,
      (position.held ?? []).flatMap(({ piece, by }) => [piece, by]),
    ),
    "position.powers": (position.powers?.length ?? 0) <= pieces,
    "position.square_powers": (position.square_powers?.length ?? 0) <= squares,
    "position.result.tally": !position.result || position.result.tally.length === pieces,
  };
}

function stepRules(step: Step, bounds: Bounds) {
  const stray = step.events.findIndex((event) => !isWithin(event, bounds));
  return {
    "step.piece": areBelow(bounds.pieces, [step.piece]),
    "step.events": step.events.length <= MOST_EVENTS,
    [`step.events[${stray}]`]: stray < 0,
  };
}

function isWithin(event: GameEvent, { pieces, squares }: Bounds): boolean {
  const arePieces = (others: number[] = []) => areBelow(pieces, [event.piece].concat(others));
  const areSquares = (list: (number | undefined)[]) => areBelow(squares + 1, list);
  switch (event.kind) {
    case "go":
      return (
        arePieces(event.others) &&
        areBelow(pieces, [event.by]) &&
        areSquares([event.square, event.from].concat(event.via))
      );
    case "stay":
      return arePieces(event.others) && areSquares([event.square, event.target]);
    case "out":
      return arePieces(event.others) && areSquares([event.square]);
    case "it":
      return arePieces(event.others);
    default:
      return arePieces();
  }
}
