import type { PieceId, SeatView } from "../../generated/protocol";
import { isolate } from "../isolate";

export type NameOf = (piece: PieceId) => string;

export function namesOf(seats: readonly SeatView[]): NameOf {
  return (piece) => isolate(seats.find((seat) => seat.piece === piece)?.name ?? text.seat.someone);
}
