import type { SeatView } from "../../generated/protocol";
import { useDashboard } from "../context";
import { listOf } from "./names";

/** Removes seats from the room, once the referee has read who they are. */
export function useRemoval(): (seats: SeatView[]) => void {
  const { ask, actAndClose } = useDashboard();
  return (seats) =>
    ask({
      ...{
        ...text.referee.confirm.remove,
        title: text.referee.confirm.remove.title({ names: listOf(seats) }),
      },
      proceed: () => actAndClose({ type: "remove", seats: seats.map(({ id }) => id) }),
    });
}
