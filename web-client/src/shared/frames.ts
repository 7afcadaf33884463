import type { Replay, ReplayFrame } from "../generated/protocol";
import { withComputer } from "./board/pieces";

export type FullFrame = Required<ReplayFrame>;

/** A frame names the players only when they change. */
export function withPlayers({ frames }: Replay): FullFrame[] {
  let players = frames[0].players ?? [];
  return frames.map((frame) => {
    players = frame.players ? withComputer(frame.players) : players;
    return { ...frame, players };
  });
}

/**
 * The start and each step that can still be undone, oldest first. The history also keeps what was
 * undone and what cannot be, and `undoable` tells them apart: it rises only with a step that counts.
 */
export function standingSteps(history: readonly FullFrame[]): FullFrame[] {
  const standing: FullFrame[] = [];
  for (const frame of history) {
    const depth = frame.position.undoable;
    if (depth < standing.length) standing.length = depth + 1;
    else standing.push(frame);
  }
  return standing;
}
