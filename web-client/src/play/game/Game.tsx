import { hostWords } from "#host";
import type { Position } from "../../generated/protocol";
import { Alert } from "../../shared/Alert";
import { armyName, otherSide } from "../../shared/armies";
import { PawnCard } from "../../shared/input/PawnCard";
import type { RoomState } from "../../shared/link/state";
import type { Seats } from "../../shared/link/useSeats";
import { useKeptFocus } from "../../shared/useKeptFocus";
import { useWakeLock } from "../../shared/useWakeLock";
import type { Captain } from "../captains";
import { awaitedSides } from "../input/waiting";
import { Moves } from "../story/Moves";
import { lastMover } from "../story/recent";
import { Cover } from "./Cover";
import { Plate } from "./Plate";
import { Prompt } from "./Prompt";
import { Proposal } from "./Proposal";
import { Result } from "./Result";
import { Table } from "./Table";
import { Tools } from "./Tools";
import { useScene } from "./useScene";
import { Walks } from "./Walks";

export interface GameProps {
  seats: Seats;
  state: RoomState;
  position: Position;
  captains: [Captain, ...Captain[]];
}

/** A game that is on, or over. */
export function Game(props: GameProps) {
  const { seats, state, captains } = props;
  const scene = useScene(props);
  const { asked, reveal, players, facing, input } = scene;
  const { captain, shared, game } = asked;
  const { options } = state.room.settings;
  useKeptFocus();
  useWakeLock();

  const moves = (
    <Moves
      frames={scene.recent}
      own={shared ? undefined : captain.side}
      real={scene.real}
      {...{ players, options }}
    />
  );
  if (scene.covered) {
    return (
      <main key="cover" class="play play-cover">
        <Cover side={captain.side} options={options} onLift={scene.lift}>
          {moves}
        </Cover>
        {!scene.shown.setting_up && <Table scene={scene} />}
      </main>
    );
  }

  const isSettled = reveal.stage === "settled";
  const result = isSettled && scene.shown.result;
  const awaited = isSettled ? awaitedSides(state) : [];
  const plate = (side: typeof facing, end: "far" | "near") => (
    <Plate
      {...{ side, end, state, players, captains }}
      position={scene.shown}
      awaited={awaited.includes(side)}
    />
  );
  return (
    <main key="game" class="play">
      <h1 class="visually-hidden">{text.phone.room({ code: state.room.code })}</h1>
      {plate(otherSide(facing), "far")}
      <Table scene={scene} />
      {plate(facing, "near")}
      <div class="panel">
        {!result && game.Gauge && <game.Gauge position={scene.shown} players={players} />}
        <Alert sentence={scene.problem ?? seats.notice} />
        {!state.room.saving && <Alert sentence={hostWords().notSaved.title} />}
        <Proposal asked={asked} />
        {result ? (
          <Result asked={asked} captains={captains} />
        ) : (
          <Prompt
            input={input}
            state={state}
            army={shared && awaited.length > 0 ? armyName(captain.side, options) : undefined}
          />
        )}
        {moves}
        <PawnCard
          state={state}
          shown={scene.shown}
          piece={scene.inspected ?? input.gestures?.selected}
        />
        <Walks seats={seats} asked={asked} />
        <Tools
          {...{ asked, captains }}
          lastMover={lastMover(scene.frames, players)}
          turned={scene.turned}
          onTurnBoard={scene.turnBoard}
        />
      </div>
    </main>
  );
}
