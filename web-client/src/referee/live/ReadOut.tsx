import type { OwnSeat } from "../../generated/protocol";
import { text } from "../../text/referee-live";
import { type Dashboard, useDashboard } from "../context";
import { Action } from "../parts/Action";
import { Glyph } from "../parts/Glyph";
import { Panel } from "../parts/Panel";
import { SeatToken } from "../seats/SeatToken";
import "./desk.css";
import { type Errand, errandsFor, errandsToCheck, latestInstructions } from "./errands";

/** One list of what to tell those without a phone, and which cones to move. */
export function ReadOut() {
  const dashboard = useDashboard();
  const errands = currentErrands(dashboard);
  if (errands.length === 0) return null;

  const { room, step, phase } = dashboard.state;
  const isDue =
    phase?.kind === "walk" || step?.cause === "substitution" || room.pause === "floor_check";
  return (
    <Panel
      title={isDue ? text.desk.title : text.desk.earlier}
      class={isDue ? "errands errands-due" : "errands"}
    >
      <ul class="dash-list">
        {errands.map(({ seat, sentence, kind, own }) => (
          <li key={seat.id} class={`errand errand-${kind}`}>
            <SeatToken seat={seat} />
            <p>
              <bdi>{seat.name}</bdi> {seat.holder === "bot" && <Glyph name="cone" />}{" "}
              <strong>{sentence}</strong>
            </p>
            {own && <Confirm own={own} />}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function currentErrands({ state, history }: Dashboard): Errand[] {
  const { room, step, phase } = state;
  if (room.pause === "floor_check") return errandsToCheck(state);
  if (!step || !phase) return [];
  const steps = [...history.map((frame) => frame.step), step];
  return errandsFor(latestInstructions(steps, phase.kind === "walk"), state);
}

function Confirm({ own }: { own: OwnSeat }) {
  const { act } = useDashboard();
  return (
    <Action
      glyph={own.ready ? "check" : undefined}
      look="small"
      disabled={own.ready}
      onPress={() => act({ type: "ready", seat: own.seat })}
    >
      {text.desk.inPlace}
    </Action>
  );
}
