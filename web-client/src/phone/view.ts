import type { Command } from "../generated/protocol";
import type { RoomState } from "../shared/link/state";
import type { Send } from "../shared/link/useRoom";
import type { Standing } from "../shared/seat/standing";
import type { Scene } from "./scene";

/** What every scene is drawn from. */
export interface SeatedView {
  state: RoomState;
  /** The seat on show, and its scene. */
  standing: Standing;
  scene: Scene;
  /** All the seats of this phone. */
  standings: Standing[];
  /** The page shows a refusal by itself. */
  send(command: Command): void;
  request: Send;
}

/** For a rematch or the end of a pause, one tap speaks for everyone on the phone. */
export function sendAllReady({ standings, send }: SeatedView): void {
  for (const { id } of standings) send({ type: "ready", seat: id });
}
