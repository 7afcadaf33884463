import { hostWords } from "#host";
import type { SeatView, Side, Square } from "../../generated/protocol";
import { powerOf } from "../../shared/board/pieces";
import type { Card } from "../../shared/cards";
import type { RoomState } from "../../shared/link/state";

export type Status =
  | "connected"
  | "away"
  | "asleep"
  | "ready"
  | "waiting"
  | "hand"
  | "locked"
  | "held"
  | "out"
  | "bench"
  | "sits_out"
  | "absent"
  | "bot"
  | "captain"
  | "dashboard";

/** Whether people wait beside the board, because the game has not given out its squares yet. */
export function isBeside({ room, position }: Pick<RoomState, "room" | "position">): boolean {
  return position ? position.setting_up !== undefined : room.wait_beside === true;
}

/** Whether a seat is out of the game, or has no place in it. */
export function isOff(seat: SeatView, state: RoomState): boolean {
  return state.position?.setting_up ? seat.piece === null : squareOf(seat, state) === null;
}

/** Those of a side who have a place in the next game, in the order of their pieces: own end first. */
export function startersOf(seats: readonly SeatView[], side: Side): SeatView[] {
  const rank = ({ start }: SeatView) => (start ?? 0) * (side === "red" ? 1 : -1);
  const starters = seats.filter((seat) => seat.side === side && seat.start !== null);
  return starters.sort((a, b) => rank(a) - rank(b));
}

/** Where a seat's person or cone belongs now, or null if that is beside the board. */
export function squareOf(seat: SeatView, { position }: Pick<RoomState, "position">): Square | null {
  if (!position) return seat.start;
  return (seat.piece !== null && position.squares[seat.piece]) || null;
}

/** Its power, once that is public. */
export function cardOfSeat({ piece }: SeatView, { room, position }: RoomState): Card | undefined {
  return position && piece !== null ? powerOf(piece, position, room.settings.options) : undefined;
}

/** The one thing about a seat that a referee most needs to know. */
export function statusOf(seat: SeatView, state: RoomState): Status {
  const { presence, phase } = state;
  if (seat.absent) return "absent";
  if (seat.holder !== "bot" && presence.ready.includes(seat.id)) {
    return phase?.kind === "placing" && !state.room.pause ? "locked" : "ready";
  }
  if (seat.sits_out) return "sits_out";
  if (seat.piece !== null && phase?.hands?.includes(seat.piece)) return "hand";
  if (seat.holder === "phone" && presence.away.includes(seat.id)) return "away";
  if (seat.captain) return presence.waiting.includes(seat.id) ? "waiting" : "captain";
  if (isOff(seat, state)) return seat.piece === null ? "bench" : "out";
  if (state.position?.held?.some(({ piece }) => piece === seat.piece)) return "held";
  if (seat.holder === "bot") return "bot";
  if (seat.holder === "phone" && presence.asleep.includes(seat.id)) return "asleep";
  if (presence.waiting.includes(seat.id)) return "waiting";
  return seat.holder === "dashboard" ? "dashboard" : "connected";
}

/** By starting square in the lobby. In a game by piece, so that no row moves under a finger. */
export function inRosterOrder(seats: readonly SeatView[]): SeatView[] {
  const LAST = 100;
  const rank = (seat: SeatView) =>
    seat.captain ? -1 : (seat.piece ?? LAST + (seat.start ?? LAST * (seat.absent ? 2 : 1)));
  return [...seats].sort((a, b) => rank(a) - rank(b) || a.id - b.id);
}

export const wordStatus = (status: Status): string =>
  status === "dashboard" ? hostWords().onDashboard : text.referee.status[status];
