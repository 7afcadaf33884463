import { isolate } from "../../shared/isolate";
import { list } from "../../shared/wording";
import { useDashboard } from "../context";
import { Action } from "../parts/Action";
import { peopleOf } from "./names";

/** Who has no piece in the next game, and what would give them one. */
export function LeftOut() {
  const { state, act } = useDashboard();
  const { size, suggested_size: larger } = state.room;
  const resting = state.seats.filter((seat) => seat.sits_out);
  const waiting = peopleOf(state.seats).filter(
    (seat) => seat.start === null && !seat.sits_out && !seat.absent,
  );
  const isTooSmall = larger > size;
  return (
    <>
      {waiting.length > 0 && (
        <div class="dash-notice">
          <p>
            {isTooSmall && <strong>{text.setup.leftOut.boardStays({ size })}</strong>}{" "}
            {text.setup.leftOut.noSquare({ names: list(waiting.map(({ name }) => isolate(name))) })}{" "}
            {state.room.settings.rotate && text.setup.leftOut.nextTime}
          </p>
          {isTooSmall && (
            <Action look="small" onPress={() => act({ type: "configure", size: larger })}>
              {text.setup.leftOut.enlarge({ size: larger })}
            </Action>
          )}
        </div>
      )}
      {resting.map(({ id, name, side }) => (
        <div key={id} class="dash-notice">
          <p>{text.setup.leftOut.sitsOut({ name: isolate(name) })}</p>
          <Action look="small" onPress={() => act({ type: "place", seat: id, side })}>
            {text.setup.leftOut.bringBack({ name: isolate(name) })}
          </Action>
        </div>
      ))}
    </>
  );
}
