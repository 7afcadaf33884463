import type { SeatView } from "../../generated/protocol";
import { text } from "../../text/referee";
import { useDashboard } from "../context";
import { listOf } from "./names";

/** Removes seats from the room, once the referee has read who they are. */
export function useRemoval(): (seats: SeatView[]) => void {
  const { ask, actAndClose } = useDashboard();
  return (seats) =>
    ask({
      ...text.confirm.remove(listOf(seats)),
      proceed: () => actAndClose({ type: "remove", seats: seats.map(({ id }) => id) }),
    });
}
