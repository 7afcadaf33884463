import type { OwnSeat, Phase, PublicView, SeatId, StateMessage } from "../../generated/protocol";
import { inOwnWords, resultInOwnWords } from "../given-names";
import { type Clock, timeLeft } from "./clock";

/** The client's copy of a room. A phone's `presence` and a spectator's `you` stay empty. */
export interface RoomState extends PublicView {
  you: OwnSeat[];
  /** Null if the phase has no time limit. */
  clock: Clock | null;
  /** What is left of the game's minutes, if it has a limit. */
  gameClock?: Clock | null;
}

const BLANK = {
  seats: [],
  position: null,
  step: null,
  phase: null,
  presence: { away: [], asleep: [], ready: [], waiting: [], spectators: 0 },
  you: [],
  clock: null,
};

/** Returns null until a message has brought the room. */
export function merge(old: RoomState | null, message: StateMessage, now: number): RoomState | null {
  const { type: _type, snapshot, ...sections } = message;
  const room = sections.room ?? old?.room;
  if (!room) return null;
  const state: RoomState = { ...(snapshot || !old ? BLANK : old), ...sections, room };
  const { generated_names: areMadeUp } = room.settings;
  if (sections.seats) state.seats = inOwnWords(sections.seats, areMadeUp);
  if (sections.position) state.position = resultInOwnWords(sections.position, areMadeUp);

  const pauseChanged = room.pause !== old?.room.pause;
  if (sections.phase === undefined && !pauseChanged) return state;
  const reset = (clock: Clock | null = null, toldMs: number | null = null) => {
    const remainingMs = sections.phase === undefined ? clock && timeLeft(clock, now) : toldMs;
    return remainingMs === null ? null : { remainingMs, since: room.pause ? null : now };
  };
  return {
    ...state,
    clock: reset(state.clock, sections.phase?.remaining_ms),
    gameClock: reset(state.gameClock, sections.phase?.game_ms),
  };
}

/** Whether an answer given in this phase stays hidden, and open to change. */
export const takesHiddenOrders = (phase: Phase | null) =>
  phase?.kind === "orders" || phase?.kind === "countdown";

/** Whether arms are up, and stay so until the referee has recorded them. */
export const isBeingRecorded = (phase: Phase | null) => phase?.kind === "point" && phase.recording;

/** Whether an answer is an order, which the room only acknowledges to its sender. */
export const holdsOrders = (phase: Phase | null) =>
  takesHiddenOrders(phase) || isBeingRecorded(phase);

export function withPending(state: RoomState, seat: SeatId, pending?: number): RoomState {
  return { ...state, you: state.you.map((own) => (own.seat === seat ? { ...own, pending } : own)) };
}

/** Whether this device's seats may have to answer now, or have answered and may change it. */
export function isQuestionOpen(state: RoomState | null): boolean {
  if (!state?.phase || state.room.pause) return false;
  return state.phase.kind !== "walk" && state.you.length > 0;
}
