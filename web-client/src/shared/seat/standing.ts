import type { OwnSeat, Phase, PowerId, SeatView } from "../../generated/protocol";
import type { RoomState } from "../link/state";

/** A held seat, together with what is public about it. */
export interface Standing extends SeatView {
  own: OwnSeat;
  /** Where its person belongs now; 0 is beside the board. */
  square: number;
  it: boolean;
  king: boolean;
  power?: PowerId;
}

export function standingOf({ seats, position }: RoomState, own: OwnSeat): Standing | null {
  const seat = seats.find(({ id }) => id === own.seat);
  if (!seat) return null;
  if (!position || seat.piece === null) {
    return { ...seat, own, square: position ? 0 : (seat.start ?? 0), it: false, king: false };
  }
  return {
    ...seat,
    own,
    square: position.squares[seat.piece] ?? 0,
    it: position.it === seat.piece,
    king: position.kings.includes(seat.piece),
    power: own.powers?.[seat.piece] ?? position.powers?.[seat.piece] ?? undefined,
  };
}

/** Whether a seat that is asked has done its part, in a phase that waits for several. */
export function hasAnswered(phase: Phase | null, own: OwnSeat): boolean {
  const byReady = phase?.kind === "ready" || phase?.kind === "placing";
  return byReady ? Boolean(own.ready) : own.pending !== undefined;
}
