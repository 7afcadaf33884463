import type { SeatView } from "../../generated/protocol";
import { isolate } from "../../shared/isolate";
import type { RoomState } from "../../shared/link/state";
import { seatName } from "../../shared/seat/names";
import { list } from "../../shared/wording";

const MOST_NAMED = 4;

/** Those who have a piece or wait for one, if they are here. */
export const peopleOf = (seats: readonly SeatView[]) =>
  seats.filter(({ holder, captain }) => holder !== "bot" && !captain);

/** "Kim and Sam", or "Kim, Lee, Sam and 5 others". */
export function listOf(seats: readonly { name: string }[]): string {
  const names = seats.map((seat) => isolate(seat.name));
  if (names.length <= MOST_NAMED) return list(names);
  const named = names.slice(0, MOST_NAMED - 1);
  return list([...named, text.live.now.others({ count: names.length - named.length })]);
}

/** Someone without a screen may not know their made-up name, so the real one goes with it. */
export function spokenName(
  seat: SeatView,
  { you, seats }: Pick<RoomState, "you" | "seats">,
): string {
  const name = seatName(seat, seats);
  const real = you.find((own) => own.seat === seat.id)?.real_name;
  return real ? `${name} (${isolate(real)})` : name;
}
