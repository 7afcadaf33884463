import { useRef } from "preact/hooks";
import type { Walk } from "../../generated/protocol";
import { useShownWalks } from "../../shared/link/useShownWalks";
import { useDashboard } from "../context";
import { Action } from "../parts/Action";
import { Glyph } from "../parts/Glyph";
import { Panel } from "../parts/Panel";
import { spokenName } from "../seats/names";
import { SeatToken } from "../seats/SeatToken";
import { squareOf } from "../seats/status";
import "./desk.css";
import { type Errand, errandsOf, hasTimeToWalk, isToldByBoard } from "./errands";

/** What to tell those whom no phone tells, and which cones to move. */
export function ReadOut() {
  const due = errandsOf(useDashboard().state);
  const earlier = useLastWalk(due);
  useReportOfWalks();
  return (
    <>
      <Errands title={text.live.desk.title} look="errands-due" errands={due} />
      <Errands title={text.live.desk.earlier} look="errands-earlier" errands={earlier} />
    </>
  );
}

/** The list stands in for a screen to those who have none, unless a sheet lies over it. */
function useReportOfWalks() {
  const { state, link, sheet, question } = useDashboard();
  const hasNoPhone = ({ seat }: Walk) =>
    state.seats.some(({ id, holder }) => id === seat && holder !== "phone");
  const isByBoard = isToldByBoard(state);
  const isRead = (hasTimeToWalk(state) || isByBoard) && !sheet && !question;
  const { walks = [], stray_cones = [] } = state.presence;
  // What the board tells has no button to confirm it.
  const shown = walks
    .filter(hasNoPhone)
    .map((walk) => (isByBoard ? { ...walk, confirm: false } : walk));
  useShownWalks(link, isRead ? [...shown, ...stray_cones] : []);
}

function Errands({ title, look, errands }: { title: string; look: string; errands: Errand[] }) {
  const { state, act } = useDashboard();
  if (errands.length === 0) return null;

  const walks = errands.flatMap(({ tick }) => (tick?.type === "walked" ? tick.walks : []));
  const isAllAtOnce = state.room.settings.orders_by === "pointing";
  const tickAll = walks.length > (isAllAtOnce ? 0 : 1) && (
    <Action look="small" onPress={() => act({ type: "walked", walks })}>
      {text.live.desk.allInPlace}
    </Action>
  );
  return (
    <Panel title={title} class={`errands ${look}`} aside={tickAll}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ul class="dash-list" tabIndex={0}>
        {errands.map((errand) => (
          <ErrandRow
            key={errand.seat.id}
            errand={isAllAtOnce ? { ...errand, tick: undefined } : errand}
          />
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
  const holds = ({ seat: { id }, to }: Errand) =>
    !due.some(({ seat }) => seat.id === id) &&
    state.seats.some((seat) => seat.id === id && (squareOf(seat, state) ?? 0) === to);
  return last.current.filter(holds);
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
          {text.live.desk.inPlace}
        </Action>
      )}
    </li>
  );
}
