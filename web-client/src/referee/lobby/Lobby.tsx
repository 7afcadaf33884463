import { reachesOthers } from "#host";
import { type Dashboard, useDashboard } from "../context";
import { Action } from "../parts/Action";
import { Bar, Lead } from "../parts/Bar";
import { Panel } from "../parts/Panel";
import { startersOf } from "../seats/status";
import { GameSettings } from "../settings/GameSettings";
import { Arrivals } from "./Arrivals";
import "./lobby.css";
import { Teams } from "./Teams";

/** The whole set-up, on one screen. */
export function Lobby() {
  return (
    <>
      <main class="lobby">
        <Arrivals />
        <Teams />
        <Panel step={3} title={text.setup.settings.title} class="lobby-settings">
          <GameSettings />
        </Panel>
      </main>
      <StartBar />
    </>
  );
}

function StartBar() {
  const dashboard = useDashboard();
  const { state, act } = dashboard;
  const { headline, advice } = readiness(dashboard);
  return (
    <Bar>
      <p class="lobby-readiness" role="status">
        <strong>{headline}</strong> <span>{advice}</span>
      </p>
      <Action
        glyph="pin"
        look="dash-minor"
        disabled={state.seats.length === 0 || state.room.wait_beside}
        onPress={() => act({ type: "floor_check" })}
      >
        {text.live.floorCheck.open}
      </Action>
      <Lead glyph="play" label={text.setup.start.button} onPress={() => act({ type: "start" })} />
    </Bar>
  );
}

/** Advice only: the server decides whether a game can start. */
function readiness({ state: { room, seats }, info, armies }: Dashboard) {
  const { red, white } = room.filled_to ?? {
    red: startersOf(seats, "red").length,
    white: startersOf(seats, "white").length,
  };
  const leftOver = seats.filter(
    ({ start, captain, absent }) => start === null && !captain && !absent,
  ).length;
  const arePointing = room.settings.orders_by === "pointing";
  const advise = () => {
    if (!room.from_position && Math.min(red, white) < (info.min_per_side ?? 0))
      return text.setup.start[arePointing && seats.length === 0 ? "needClass" : "needPlayers"];
    if (leftOver > 0) return text.setup.start.leftOver({ count: leftOver });
    if (room.from_position) return text.setup.start.toBots;
    if (Math.abs(red - white) > 1) return text.setup.start.uneven;
    if (room.wait_beside) return text.setup.start.beside;
    return arePointing || !reachesOthers ? text.setup.start.pointing : text.setup.start.hint;
  };
  const headline = text.setup.start.sides({
    red: text.setup.start.side({ count: red, army: armies.red }),
    white: text.setup.start.side({ count: white, army: armies.white }),
  });
  return { headline, advice: advise() };
}
