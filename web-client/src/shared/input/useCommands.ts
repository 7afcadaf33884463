import { useRef } from "preact/hooks";
import type { Command } from "../../generated/protocol";
import type { RoomState } from "../link/state";
import type { Room } from "../link/useRoom";
import { explain, Refusal } from "../refusal";
import { useFresh } from "../useFresh";

/** `act` sends a command, and `problem` says why it was refused, until the game or link moves on. */
export function useCommands({ send, status }: Room, { phase, room }: RoomState) {
  const moment = [phase?.prompt, room.pause, status].join();
  const [problem, setProblem] = useFresh<string | null>(moment, null);
  const underWay = useRef(new Map<string, Promise<boolean>>()).current;

  function refused(error: unknown) {
    // The page shows that the game has moved on.
    if (!(error instanceof Refusal && error.code === "stale_prompt")) setProblem(explain(error));
    return false;
  }

  function act(command: Command): Promise<boolean> {
    // `ready` quotes no prompt, so a second tap on "Rematch" would lock in the next game's set-up.
    const key = JSON.stringify(command);
    const earlier = underWay.get(key);
    if (earlier) return earlier;
    setProblem(null);
    const reply = send(command)
      .then(() => true, refused)
      .finally(() => underWay.delete(key));
    underWay.set(key, reply);
    return reply;
  }
  return { problem, act };
}
