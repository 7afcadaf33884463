// Which steps are still news to a captain.

import type { Side, Square, Step, StepCause } from "../../generated/protocol";
import type { Players } from "../../shared/board/pieces";
import { routeOf } from "../../shared/reveal/beats";
import type { Frame } from "./useFrames";

/** Nothing from before one of these is news. */
const FRESH_STARTS: StepCause[] = ["start", "place", "orders", "undo"];
const TURNS: StepCause[] = ["move", "extra", "pick"];

/** The side whose turn a step was. A tag or a placing back only ends the turn before it. */
function moverOf({ cause, events }: Step, players: Players): Side | undefined {
  const deed =
    events.find(({ kind }) => kind === "power") ?? events.find(({ kind }) => kind === "go");
  return deed && TURNS.includes(cause) ? players[deed.piece]?.side : undefined;
}

/** The side that moved last, if a turn is among the steps. */
export function lastMover(frames: readonly Frame[], players: Players): Side | undefined {
  return frames.map(({ step }) => moverOf(step, players)).reduce((a, b) => b ?? a, undefined);
}

/** From the latest move of one of `sides` on, since its own piece must be moved too. */
export function sinceLastMove(frames: readonly Frame[], sides: Side[], players: Players): Frame[] {
  const begins = frames.map(
    ({ step }) =>
      FRESH_STARTS.includes(step.cause) ||
      (step.cause !== "extra" && sides.some((side) => side === moverOf(step, players))),
  );
  return frames.slice(Math.max(0, begins.lastIndexOf(true)));
}

/** The squares of the last move. A round has too many, and leaves footprints instead. */
export function lastMoveSquares(frames: readonly Frame[]): Square[] {
  const moves = ({ events }: Step) => events.some(({ kind }) => kind === "go" || kind === "out");
  const step = frames
    .map(({ step }) => step)
    .filter(moves)
    .pop();
  if (!step || FRESH_STARTS.includes(step.cause)) return [];
  return step.events.flatMap(routeOf);
}
