import { useRef } from "preact/hooks";
import { text } from "../../text/referee-live";
import { useDashboard } from "../context";
import { Action } from "../parts/Action";
import { Glyph } from "../parts/Glyph";
import { Panel } from "../parts/Panel";
import { spokenName } from "../seats/names";
import { SeatToken } from "../seats/SeatToken";
import { squareOf } from "../seats/status";
import "./desk.css";
import { type Errand, errandsOf } from "./errands";

/** One list of what to tell those whom no phone tells, and which cones to move. */
export function ReadOut() {
  const { state, act } = useDashboard();
  const due = errandsOf(state);
  const earlier = useLastWalk(due);
  const errands = due.length > 0 ? due : earlier;
  if (errands.length === 0) return null;

  const walks = errands.flatMap(({ tick }) => (tick?.type === "walked" ? tick.walks : []));
  const tickAll = walks.length > 1 && (
    <Action look="small" onPress={() => act({ type: "walked", walks })}>
      {text.desk.allInPlace}
    </Action>
  );
  return (
    <Panel
      title={due.length > 0 ? text.desk.title : text.desk.earlier}
      class={due.length > 0 ? "errands errands-due" : "errands"}
      aside={tickAll}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ul class="dash-list" tabIndex={0}>
        {errands.map((errand) => (
          <ErrandRow key={errand.seat.id} errand={errand} />
        ))}
      </ul>
    </Panel>
  );
}

/** The time to walk may end before the referee has got through the list. This is what still holds. */
function useLastWalk(due: Errand[]): Errand[] {
  const { state } = useDashboard();
  const last = useRef<Errand[]>([]);
  if (state.phase?.kind === "walk") last.current = due.filter(({ tick }) => !tick);
  if (!state.phase) last.current = [];
  return last.current.filter(({ seat: { id }, to }) =>
    state.seats.some((seat) => seat.id === id && (squareOf(seat, state) ?? 0) === to),
  );
}

function ErrandRow({ errand: { seat, sentence, kind, tick, isTicked } }: { errand: Errand }) {
  const { state, act } = useDashboard();
  return (
    <li class={`errand errand-${kind}`}>
      <SeatToken seat={seat} />
      <p>
        <bdi>{spokenName(seat, state)}</bdi> {seat.holder === "bot" && <Glyph name="cone" />}
        {seat.holder === "phone" && <Glyph name="phone" />} <strong>{sentence}</strong>
      </p>
      {tick && (
        <Action
          glyph={isTicked ? "check" : undefined}
          look="small"
          disabled={isTicked}
          onPress={() => act(tick)}
        >
          {text.desk.inPlace}
        </Action>
      )}
    </li>
  );
}
