import type { Replay, ReplayFrame } from "../generated/protocol";
import { withComputer } from "./board/pieces";
import { inOwnWords, resultInOwnWords, seemMadeUp } from "./given-names";

export type FullFrame = Required<ReplayFrame>;

/** A frame names the players only when they change. */
export function withPlayers({ frames }: Replay): FullFrame[] {
  let players = frames[0].players ?? [];
  let areMadeUp = false;
  return frames.map((frame) => {
    if (frame.players) {
      areMadeUp = seemMadeUp(frame.players);
      players = withComputer(inOwnWords(frame.players, areMadeUp));
    }
    return { ...frame, position: resultInOwnWords(frame.position, areMadeUp), players };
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
