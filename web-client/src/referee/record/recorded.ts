import type { RoomView, SeatView, Side } from "../../generated/protocol";
import type { Led } from "../../shared/input/input";
import type { RoomState } from "../../shared/link/state";

/** Whether this person points with their arms, for someone else to record. */
export const isRecorded = ({ holder }: SeatView, { settings }: RoomView): boolean =>
  holder === "dashboard" && settings.orders_by === "pointing";

/** The pieces of those who are recorded on these sides. */
export function recordedPieces({ room, seats, you }: RoomState, sides: readonly Side[]): Led[] {
  return seats.flatMap((seat) => {
    const own = you.find((held) => held.seat === seat.id);
    const isOurs = isRecorded(seat, room) && sides.includes(seat.side);
    return own && isOurs && seat.piece !== null ? [{ piece: seat.piece, own }] : [];
  });
}
