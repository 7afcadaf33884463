import type { PieceId, PublicView, SeatView } from "../../generated/protocol";
import { armyName } from "../armies";
import { pieceName, playersOf } from "../board/pieces";
import { isolate } from "../isolate";

export type NameOf = (piece: PieceId) => string;

export function namesOf(seats: readonly SeatView[]): NameOf {
  const players = playersOf(seats);
  return (piece) => {
    const player = players[piece];
    return isolate(player ? pieceName(player) : text.seat.someone);
  };
}

/** A bot that a captain leads has a name that nobody knows it by. */
export function seatName({ name, led_by }: SeatView, seats: readonly SeatView[]): string {
  const captain = seats.find(({ id, captain }) => captain && id === led_by);
  return captain ? text.common.pieceOf(captain) : name;
}

/** Who must answer alone: a person, a bot, a captain, or the computer for its side. */
export function chooserOf({ seats, phase, room }: PublicView): string {
  const [piece = -1, ...others] = phase?.asked ?? [];
  const player = playersOf(seats)[piece];
  if (!player) return text.seat.someone;
  const isComputer = others.length > 0 && !player.captain;
  return isComputer ? armyName(player.side, room.settings.options) : player.name;
}
