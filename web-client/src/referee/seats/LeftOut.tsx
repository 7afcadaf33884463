import { isolate } from "../../shared/isolate";
import { text as setup } from "../../text/referee-setup";
import { useDashboard } from "../context";
import { Action } from "../parts/Action";
import { listOf } from "./names";

const text = setup.leftOut;

/** Who has no piece in the next game, and what would give them one. */
export function LeftOut() {
  const { state, act } = useDashboard();
  const { size, suggested_size: larger } = state.room;
  const resting = state.seats.filter((seat) => seat.sits_out);
  const waiting = state.seats.filter(
    (seat) => seat.start === null && seat.holder !== "bot" && !seat.sits_out,
  );
  const isTooSmall = larger > size;
  return (
    <>
      {waiting.length > 0 && (
        <div class="dash-notice">
          <p>
            {isTooSmall && <strong>{text.boardStays(size)}</strong>}{" "}
            {text.noSquare(listOf(waiting))}
          </p>
          {isTooSmall && (
            <Action look="small" onPress={() => act({ type: "configure", size: larger })}>
              {text.enlarge(larger)}
            </Action>
          )}
        </div>
      )}
      {resting.map(({ id, name, side }) => (
        <div key={id} class="dash-notice">
          <p>{text.sitsOut(isolate(name))}</p>
          <Action look="small" onPress={() => act({ type: "place", seat: id, side })}>
            {text.bringBack(isolate(name))}
          </Action>
        </div>
      ))}
    </>
  );
}
