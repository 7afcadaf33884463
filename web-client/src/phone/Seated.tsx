import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { phoneOf } from "../generated/games/phone";
import type { Command, SeatId } from "../generated/protocol";
import type { RoomState } from "../shared/link/state";
import type { Seats } from "../shared/link/useSeats";
import { useShownWalks } from "../shared/link/useShownWalks";
import type { Standing } from "../shared/seat/standing";
import { useWakeLock } from "../shared/useWakeLock";
import { Announcer } from "./Announcer";
import { ByEar } from "./ByEar";
import { Footnote, LastInstruction } from "./Footnote";
import { Header } from "./Header";
import { Panel } from "./Panel";
import { Practice } from "./Practice";
import { usePreferences } from "./preferences";
import { Stage } from "./Stage";
import { momentOf, owesAnswer, sceneOf } from "./scene";
import { TimeBar } from "./TimeBar";
import { Toast, useToast } from "./Toast";
import { usePanel } from "./usePanel";

interface SeatedProps {
  seats: Seats;
  state: RoomState;
  standings: [Standing, ...Standing[]];
}

/** The seat on show: the one picked by hand in this moment, or else the next to owe an answer. */
function useShownSeat({ seats, state, standings }: SeatedProps) {
  const [picked, setPicked] = useState<{ seat: SeatId | null; moment: string }>();
  const toConfirm = standings.filter(({ own }) => own.walk?.confirm).map(({ id }) => id);
  const moment = `${momentOf(state)}/${toConfirm}`;
  const hasTapped = ({ id }: Standing) => seats.unconfirmed.some(({ seat }) => seat === id);
  const shown =
    standings.find(({ id }) => picked?.moment === moment && picked.seat === id) ??
    standings.find((standing) => owesAnswer(state, standing) && !hasTapped(standing)) ??
    standings.find(({ it }) => it) ??
    standings.find(({ square }) => square > 0) ??
    standings[0];
  return [shown, (seat: SeatId | null) => setPicked({ seat, moment })] as const;
}

/** The page of a phone that holds a seat or several. */
export function Seated(props: SeatedProps) {
  const { seats, state, standings } = props;
  const [standing, pick] = useShownSeat(props);
  const { toast, attempt } = useToast(seats, state);
  const [panel, setPanel] = usePanel();
  const [preferences, setPreferences] = usePreferences();
  const staysAwake = useWakeLock();
  const frozenAt = useMemo(() => state.step?.index ?? null, [state.room.pause]);
  const sceneFor = (seat: Standing) => sceneOf(state, seat, frozenAt);
  const scene = sceneFor(standing);

  // Nothing may cover what the game has to say.
  const urgent = standings.some((seat) => ["instruction", "question"].includes(sceneFor(seat)));
  const interruption = [
    state.room.settings.game,
    state.room.status,
    state.room.pause,
    urgent && momentOf(state),
  ].join();
  useLayoutEffect(() => setPanel(null), [interruption, standings.length]);
  // A new square ends the practice. Under a panel, the header shows it.
  useLayoutEffect(() => {
    if (panel === "practice") setPanel(null);
  }, [standings.map(({ own }) => own.walk?.id).join()]);

  const showsPlace = (seat: Standing) =>
    sceneFor(seat) !== "freeze" || state.room.pause === "restart";
  const onShow = panel ? [] : standings.filter(showsPlace);
  useShownWalks(
    seats,
    onShow.flatMap(({ own }) => own.walk ?? []),
  );

  function send(command: Command) {
    // In a secret set-up a seat answers as often as it likes, and is done only when it is ready.
    if (command.type === "answer") pick(state.phase?.kind === "placing" ? command.seat : null);
    if (command.type === "ready") pick(null);
    if (command.type === "choose_side") pick(command.seat);
    attempt(seats.send(command));
  }

  if (panel === "practice") {
    return (
      <Practice
        standing={standing}
        room={state.room}
        preferences={preferences}
        onDone={() => setPanel(null)}
      />
    );
  }
  const { game } = state.room.settings;
  const { Gauge } = phoneOf(game);
  const inPlay = state.room.status === "playing" && !state.room.pause;
  const view = { state, standing, standings, scene, send, request: seats.send };
  return (
    <div class={`phone phone-${panel ? "panel" : scene}`} data-game={game}>
      <Header
        standing={standing}
        room={state.room}
        open={panel !== null}
        onToggle={() => setPanel(panel ? null : "menu")}
        onPower={() => setPanel(panel === "card" ? null : "card")}
      />
      {state.phase?.last_round && <p class="last-round">{text.common.lastRound}</p>}
      {Gauge && <Gauge state={state} standing={standing} />}
      {/* Each new question takes the focus from it. */}
      {state.room.status === "playing" && (
        <ByEar key={momentOf(state)} view={view} aloud={preferences.speech} />
      )}
      <main class="phone-stage">
        {state.phase && <TimeBar phase={state.phase} clock={state.clock} />}
        {panel ? (
          <Panel
            name={panel}
            seats={seats}
            room={state.room}
            standing={standing}
            preferences={preferences}
            onPreferences={setPreferences}
            onOpen={setPanel}
            onWait={(wait) => send({ type: "wait_for", seat: standing.id, wait })}
            onLeave={() => attempt(seats.leave(standing.id))}
          />
        ) : (
          <Stage
            view={view}
            sceneFor={sceneFor}
            unconfirmed={seats.unconfirmed}
            staysAwake={staysAwake}
            onPick={pick}
            onOpen={setPanel}
          />
        )}
        <Announcer
          state={state}
          standings={standings}
          sceneFor={sceneFor}
          preferences={preferences}
        />
      </main>
      {toast && panel !== "teammate" && <Toast {...toast} />}
      {!toast && !panel && inPlay && <Footnote view={view} />}
      {!toast && panel === "menu" && <LastInstruction state={state} standing={standing} />}
    </div>
  );
}
