import { armyName } from "../shared/armies";
import { playersOf } from "../shared/board/pieces";
import { commentary } from "../shared/commentary";
import { isolate } from "../shared/isolate";
import type { RoomState } from "../shared/link/state";
import { useCount } from "../shared/link/useCountdown";
import { Pose } from "../shared/Pose";
import { isOnFloor, leadFor } from "../shared/seat/instruction";
import { chooserOf, namesOf } from "../shared/seat/names";
import type { Standing } from "../shared/seat/standing";
import { list } from "../shared/wording";
import { Points } from "./Result";
import { riddleOnBoard, wordRiddle } from "./riddle";
import { SmallBoard } from "./SmallBoard";
import type { SeatedView } from "./view";

export function watchingTitle(state: RoomState, { piece, square, absent }: Standing): string {
  if (absent) return text.phone.watching.absent;
  if (piece === null) return text.phone.watching.waiting;
  return square === 0 ? text.phone.watching.out : `${leadFor("stay", state)} ${square}`;
}

/** What the others are doing. */
export function happening(state: RoomState): string | undefined {
  const { phase, position, seats, step, room } = state;
  const { options } = room.settings;
  const nameOf = namesOf(seats);
  switch (phase?.kind) {
    case "hands":
      if (phase.hands?.length) return text.seat.handsUp({ names: list(phase.hands.map(nameOf)) });
      return position?.turn && text.phone.watching.turn({ side: armyName(position.turn, options) });
    case "floor":
    case "choose":
      return text.phone.watching.choosing({ name: isolate(chooserOf(state)) });
    case "placing":
      return text.phone.powers.placing;
    case "walk":
      return step && position
        ? commentary(step, position, playersOf(seats), options)[0]?.sentence
        : "";
    default:
      return position?.round
        ? text.phone.watching.round({ round: position.round, last: position.max_rounds ?? 0 })
        : "";
  }
}

/** For whoever is not asked: between turns, out, or waiting for a place. */
export function Watching({ view }: { view: SeatedView }) {
  const { state, standing } = view;
  const isOff = standing.square === 0;
  const { phase, position } = state;
  const riddle = isOff && wordRiddle(standing.own);
  const count = useCount(state);
  const call = phase?.kind === "point" ? text.seat.point : count;
  return (
    <>
      <h2 class="phone-title">
        {standing.piece !== null && isOnFloor(state) && <Pose name={isOff ? "out" : "stay"} />}{" "}
        {watchingTitle(state, standing)}
      </h2>
      <SmallBoard state={state} standing={standing} named={isOff} {...riddleOnBoard(view)} />
      {position && <Points position={position} options={state.room.settings.options} />}
      <p class={call ? "watching-news watching-call" : "watching-news"} aria-live="polite">
        {call ?? (riddle || happening(state))}
      </p>
    </>
  );
}
