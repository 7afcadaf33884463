import { useState } from "preact/hooks";
import { playOf } from "../../generated/games/play";
import type { PieceId } from "../../generated/protocol";
import { armyName, otherSide } from "../../shared/armies";
import { powerOf } from "../../shared/board/pieces";
import type { Input } from "../../shared/input/input";
import { useCommands } from "../../shared/input/useCommands";
import { useTurn } from "../../shared/input/useTurn";
import { isolate } from "../../shared/isolate";
import { useFresh } from "../../shared/useFresh";
import { namedPeople } from "../captains";
import type { Asked } from "../input/asked";
import { useOrders } from "../input/useOrders";
import { usePlacing } from "../input/usePlacing";
import { waitingInput } from "../input/waiting";
import { sinceLastMove } from "../story/recent";
import { useFrames } from "../story/useFrames";
import { usePlayback } from "../story/usePlayback";
import type { GameProps } from "./Game";
import { useCover } from "./useCover";

export type Scene = ReturnType<typeof useScene>;

/** All that the page shows of a game, worked out from the room's state. */
export function useScene(props: GameProps) {
  const { seats, state, position, captains } = props;
  const { room, step } = state;
  const { options, game, played_on: playedOn = "floor" } = room.settings;
  const players = namedPeople(state.seats);
  const { problem, act } = useCommands(seats, state);

  function nameOf(piece: PieceId) {
    const { name, side = "red" } = players[piece] ?? {};
    return name
      ? isolate(name)
      : (powerOf(piece, position, options)?.name ?? armyName(side, options));
  }
  const captain =
    captains.find(({ own }) => own.asked && !own.ready) ??
    captains.find(({ own }) => own.asked) ??
    captains[0];
  const asked: Asked = {
    ...{ state, position, captain, nameOf, act },
    game: playOf(game),
    led: captain.led,
    shared: captains.length > 1,
    online: seats.status === "online",
    request: seats.send,
  };

  const reveal = usePlayback(state, position, players);
  const frames = useFrames(room.code, step, position).filter(
    (frame) => frame.step.index <= (reveal.step?.index ?? 0),
  );
  const cover = useCover(asked);
  const question = [useTurn(asked), useOrders(asked), usePlacing(asked)].find(Boolean);
  const [turned, setTurned] = useState(false);
  const [inspected, inspect] = useFresh<PieceId | undefined>(
    [position.number, state.phase?.prompt, captain.side].join(),
    undefined,
  );

  const isPlaying = reveal.stage !== "settled";
  function currentInput(): Input {
    if (isPlaying) return { title: reveal.step?.cause === "orders" ? text.seat.getReady : "" };
    return (!cover.isDown && question) || waitingInput(asked, captains);
  }
  const input = currentInput();
  const sides = captains.map(({ side }) => side);
  return {
    ...{ asked, players, reveal, frames, input, problem, inspected, inspect },
    /** The position on show, which is behind the room's while steps are played. */
    shown: input.position ?? reveal.position ?? position,
    recent: sinceLastMove(frames, sides, players),
    /** There are real pieces, or cones, to move as well. */
    real: playedOn !== "screens",
    covered: cover.isDown && !isPlaying,
    lift: cover.lift,
    facing: turned ? otherSide(cover.facing) : cover.facing,
    turned,
    turnBoard: () => setTurned(!turned),
  };
}
