import type { RoomState } from "../shared/link/state";
import { hasAnswered, type Standing } from "../shared/seat/standing";

/** The one thing that a seat's screen is about. */
export type Scene =
  "floor_check" | "freeze" | "lobby" | "result" | "instruction" | "question" | "watching";

/**
 * `frozenAt` is the history step at which the page saw the pause begin. A referee often pauses in
 * order to undo or correct, and an instruction given since then must show through the FREEZE.
 */
export function sceneOf(state: RoomState, { own }: Standing, frozenAt: number | null): Scene {
  const { pause, status } = state.room;
  const instructed = Boolean(own.walk ?? (status === "playing" && own.fresh && own.instruction));
  if (pause === "floor_check") return "floor_check";
  if (pause) {
    const since = pause === "referee" && frozenAt !== null && (own.instructed_at ?? 0) > frozenAt;
    const byReferee = own.instruction?.reason === "undo" || own.instruction?.reason === "referee";
    return instructed && since && byReferee ? "instruction" : "freeze";
  }
  if (status === "lobby") return "lobby";
  if (instructed) return "instruction";
  if (status === "over") return "result";
  return own.asked ? "question" : "watching";
}

/** Whether the room waits for a tap from this seat. */
export function owesAnswer(state: RoomState, { own, square }: Standing): boolean {
  if (state.room.pause) return state.room.pause === "floor_check" && square > 0 && !own.ready;
  return own.walk?.confirm || (own.asked === true && !hasAnswered(state.phase, own));
}

/** Changes whenever the room asks for something new, but not as a round's countdown begins. */
export function momentOf({ room, phase }: RoomState): string {
  const kind = phase?.kind === "countdown" ? "orders" : phase?.kind;
  return [room.status, room.pause, phase?.prompt, kind].join("/");
}
