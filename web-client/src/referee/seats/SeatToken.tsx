import type { SeatView } from "../../generated/protocol";
import { useDashboard } from "../context";
import { isBeside, isOff, squareOf } from "./status";
import "./token.css";

/** A seat's piece in small, with the number of its square. */
export function SeatToken({ seat }: { seat: SeatView }) {
  const { state } = useDashboard();
  const square = squareOf(seat, state);
  if (isOff(seat, state) && !seat.captain)
    return <span class={`token token-${seat.side} token-off`} />;
  if (square === null || isBeside(state)) return <span class={`token token-${seat.side}`} />;
  return (
    <span
      class={`token token-${seat.side}`}
      role="img"
      aria-label={text.referee.roster.square({ square })}
    >
      {square}
    </span>
  );
}
