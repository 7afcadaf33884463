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
  const { room, seats, position, step, presence } = state;
  const reveal = useReveal(step, position, playersOf(seats, position), room.settings.options);
  const spectators = presence.spectators > 0 && (
    <p class="dash-hint">{text.referee.roster.watching({ count: presence.spectators })}</p>
  );
  return (
    <>
      <main class="live">
        <div class="live-column">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <div class="live-lead" tabIndex={0}>
            <Now />
            <LostOrders />
            <Ask />
          </div>
          {position && <RecentHistory />}
        </div>
        <div class="live-floor">
          <LiveBoard view={state} reveal={reveal} SetUp={refereeOf(room.settings.game).SetUp} />
          {position && <Tools />}
        </div>
        <div class="live-column">
          <ReadOut />
          <Panel title={text.referee.roster.title} class="live-roster" aside={spectators}>
            <Roster />
          </Panel>
        </div>
      </main>
      <LiveBar />
    </>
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
