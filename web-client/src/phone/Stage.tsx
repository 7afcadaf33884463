import { phoneOf } from "../generated/games/phone";
import type { SeatId } from "../generated/protocol";
import { isolate } from "../shared/isolate";
import type { SeatAnswer } from "../shared/link/answers";
import type { Standing } from "../shared/seat/standing";
import { SeatTabs } from "./Header";
import { Lobby, type LobbyProps } from "./Lobby";
import { FloorCheck, Freeze } from "./Paused";
import { Question } from "./Question";
import { Result } from "./Result";
import type { Scene } from "./scene";
import { SharedCards, Walks } from "./Walks";
import { Watching } from "./Watching";

interface StageProps extends LobbyProps {
  sceneFor(standing: Standing): Scene;
  unconfirmed: SeatAnswer[];
  onPick(seat: SeatId): void;
}

/** The middle of the screen: one scene at a time. */
export function Stage(props: StageProps) {
  const { view, sceneFor, onPick } = props;
  const { state, standing, standings, scene } = view;
  const walking = standings.filter((seat) => sceneFor(seat) === "instruction");
  if (walking.length > 0) return <Walks view={view} walking={walking} />;
  const sharedQuestion = standings.length > 1 && scene === "question";
  if (sharedQuestion && state.phase?.kind === "point") {
    return <SharedCards view={view} walking={[]} />;
  }
  return (
    <>
      <SeatTabs state={state} standings={standings} shown={standing} onPick={onPick} />
      {sharedQuestion && (
        <p class="seat-whose">{text.phone.whose({ name: isolate(standing.name) })}</p>
      )}
      <OneSeat {...props} />
    </>
  );
}

function OneSeat({ view, unconfirmed, staysAwake, onOpen }: StageProps) {
  const { Watching: Onlooker = Watching } = phoneOf(view.state.room.settings.game);
  switch (view.scene) {
    case "lobby":
      return <Lobby view={view} staysAwake={staysAwake} onOpen={onOpen} />;
    case "freeze":
      return <Freeze view={view} />;
    case "floor_check":
      return <FloorCheck view={view} />;
    case "result":
      return <Result view={view} />;
    case "question":
      return <Question view={view} unconfirmed={unconfirmed} />;
    default:
      return <Onlooker view={view} />;
  }
}
