// Who plays what, as a captain's device sees it.

import type { OwnSeat, SeatId, SeatView, Side } from "../generated/protocol";
import type { Player, Players } from "../shared/board/pieces";
import type { Led } from "../shared/input/input";
import type { RoomState } from "../shared/link/state";

export interface Captain {
  seat: SeatId;
  side: Side;
  own: OwnSeat;
  led: Led[];
}

/** The captains that this device holds, Red first. */
export function captainsOf({ seats, you }: RoomState): Captain[] {
  const ownOf = (id: SeatId) => you.find(({ seat }) => seat === id);
  const ledBy = (captain: SeatId) =>
    seats.flatMap(({ id, piece, led_by }) => {
      const own = ownOf(id);
      return own && piece !== null && led_by === captain ? [{ piece, own }] : [];
    });
  return seats
    .flatMap(({ id, side, captain }) => {
      const own = ownOf(id);
      return captain && own ? [{ seat: id, side, own, led: ledBy(id) }] : [];
    })
    .sort((a, b) => a.side.localeCompare(b.side));
}

/** Only people have names here. A bot's piece is just one of its army's. */
export function namedPeople(seats: readonly SeatView[]): Players {
  const players: Player[] = [];
  for (const { piece, name, side, holder } of seats) {
    if (piece !== null) players[piece] = { name: holder === "bot" ? "" : name, side, bot: false };
  }
  return players;
}
