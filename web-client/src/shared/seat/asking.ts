import type { Command, Phase } from "../../generated/protocol";
import type { RoomState } from "../link/state";
import type { Send } from "../link/useRoom";
import type { Standing } from "./standing";

/** What each kind of question is drawn from. */
export interface Asking {
  state: RoomState;
  phase: Phase;
  standing: Standing;
  /** An answer was tapped, and the server has not acknowledged it. */
  sending: boolean;
  /** Sends a command, and sees to it that a refusal is shown. */
  act(command: Command): void;
  /** Sends a command, and leaves its reply or refusal to the caller. */
  request: Send;
}

export function answer({ phase, standing, act }: Asking, choice: number): void {
  act({ type: "answer", seat: standing.id, prompt: phase.prompt, choice });
}
