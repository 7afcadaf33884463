import type { Command } from "../generated/protocol";
import type { RoomState } from "../shared/link/state";

/**
 * Adds what the referee had on the screen to a command that is not harmless to repeat. The server
 * refuses it if that is no longer so.
 */
export function quoted(command: Command, { room, step, phase }: RoomState): Command {
  switch (command.type) {
    case "undo":
    case "correct":
    case "end_game":
      return { step: step?.index, ...command };
    case "resume":
      return { pause_id: room.pause_id, ...command };
    case "add_time":
      return { total_ms: phase?.total_ms, ...command };
    case "skip":
      return { prompt: phase?.prompt, phase: phase?.kind, ...command };
    default:
      return command;
  }
}
