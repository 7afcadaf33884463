import type { ComponentChildren } from "preact";
import { refereeOf } from "../../generated/games/referee";
import type { SeatView } from "../../generated/protocol";
import { playersOf } from "../../shared/board/pieces";
import { LiveBoard } from "../../shared/reveal/LiveBoard";
import { useReveal } from "../../shared/reveal/useReveal";
import { useDashboard } from "../context";
import { Action } from "../parts/Action";
import { Panel } from "../parts/Panel";
import { Warning } from "../parts/Warning";
import { listOf } from "../seats/names";
import { Roster } from "../seats/Roster";
import { isBeside, isOff } from "../seats/status";
import { Ask } from "./Ask";
import { RecentHistory } from "./History";
import { LiveBar } from "./LiveBar";
import "./live.css";
import { Now } from "./Now";
import { ReadOut } from "./ReadOut";

/** The dashboard while people are on the floor: in a game, after it, or in a floor check. */
export function Live() {
  const { state } = useDashboard();
  const { room, seats, position, step } = state;
  const reveal = useReveal(step, position, playersOf(seats, position), room.settings.options);
  return (
    <>
      <LiveColumns
        lead={
          <>
            <Now />
            <LostOrders />
            <Ask />
          </>
        }
        floor={
          <LiveBoard view={state} reveal={reveal} SetUp={refereeOf(room.settings.game).SetUp} />
        }
      />
      <LiveBar />
    </>
  );
}

interface ColumnsProps {
  lead: ComponentChildren;
  floor: ComponentChildren;
  /** Under the lead, or on a phone under the board. */
  aside?: ComponentChildren;
  class?: string;
}

/** What is asked now and the board, among the tools, the history and the roster. */
export function LiveColumns({ lead, floor, aside, class: look = "" }: ColumnsProps) {
  const { position, presence } = useDashboard().state;
  const spectators = presence.spectators > 0 && (
    <p class="dash-hint">{text.referee.roster.watching({ count: presence.spectators })}</p>
  );
  return (
    <main class={`live ${look}`}>
      <div class="live-column">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <div class="live-lead" tabIndex={0}>
          {lead}
        </div>
        {aside}
        {position && <RecentHistory />}
      </div>
      <div class="live-floor">
        {floor}
        {position && <Tools />}
      </div>
      <div class="live-column">
        <ReadOut />
        <Panel title={text.referee.roster.title} class="live-roster" aside={spectators}>
          <Roster />
        </Panel>
      </div>
    </main>
  );
}

/** Said until their next order, or until they are off the board. */
function LostOrders() {
  const { state, link } = useDashboard();
  const concerns = (seat: SeatView) => state.phase?.kind === "walk" || !isOff(seat, state);
  const seats = state.seats.filter((seat) => link.dropped.includes(seat.id) && concerns(seat));
  return state.phase && seats.length > 0 ? (
    <Warning title={text.live.desk.lost({ names: listOf(seats) })} />
  ) : null;
}

function Tools() {
  const { state, act, open, ask } = useDashboard();
  const end = () =>
    ask({ ...text.referee.confirm.end_game, proceed: () => act({ type: "end_game" }) });
  return (
    <section class="live-tools" aria-label={text.live.tools.title}>
      <Action
        glyph="undo"
        disabled={!state.position?.undoable}
        onPress={() => open({ kind: "undo" })}
      >
        {text.live.tools.undo}
      </Action>
      {state.room.status === "playing" && (
        <>
          <Action
            glyph="pencil"
            disabled={isBeside(state)}
            onPress={() => open({ kind: "correct" })}
          >
            {text.live.tools.correct}
          </Action>
          <Action
            glyph="pin"
            disabled={isBeside(state)}
            onPress={() => act({ type: "floor_check" })}
          >
            {text.live.floorCheck.open}
          </Action>
          <Action glyph="flag" look="dash-risky" onPress={end}>
            {text.live.tools.end}
          </Action>
        </>
      )}
    </section>
  );
}
