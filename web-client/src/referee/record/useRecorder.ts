import { useEffect } from "preact/hooks";
import { playOf } from "../../generated/games/play";
import type { BoardSize, Position, Side } from "../../generated/protocol";
import type { Layout } from "../../shared/board/geometry";
import { playersOf } from "../../shared/board/pieces";
import type { Answerer } from "../../shared/input/input";
import { useCommands } from "../../shared/input/useCommands";
import { useTurn } from "../../shared/input/useTurn";
import type { RoomState } from "../../shared/link/state";
import { useCount } from "../../shared/link/useCountdown";
import type { Room } from "../../shared/link/useRoom";
import { useReveal } from "../../shared/reveal/useReveal";
import { namesOf } from "../../shared/seat/names";
import { callOf } from "../../shared/stage/call";
import { useStored } from "../../shared/useStored";
import { recordedPieces } from "./recorded";
import { useArrows } from "./useArrows";

/** The board after so many quarter turns clockwise, from 0 to 3. */
const turned = (size: BoardSize, turns: number): Layout => ({
  size,
  facing: turns < 2 ? "white" : "red",
  sideways: turns % 2 === 1,
});

export type Recorder = ReturnType<typeof useRecorder>;

/** All that a device shows and takes while it records the people of `sides`. */
export function useRecorder(link: Room, state: RoomState, position: Position, sides: Side[]) {
  const { room, seats, step, phase } = state;
  const players = playersOf(seats, position);
  const reveal = useReveal(step, position, players, room.settings.options);
  const { problem, act } = useCommands(link, state);
  const [turns, setTurns] = useStored("boardTurns", 0);

  const answerer: Answerer = {
    ...{ state, position, act },
    game: playOf(room.settings.game),
    led: recordedPieces(state, sides),
    records: true,
    nameOf: namesOf(seats),
    request: link.send,
  };
  const turn = useTurn(answerer);
  const arrows = useArrows(answerer, link.unconfirmed, sides.length > 1);

  // Whatever was looked up further down the page, each new call needs the board.
  useEffect(() => scrollTo(0, 0), [phase?.prompt, phase?.kind]);

  return {
    ...{ answerer, players, reveal, problem },
    call: callOf(state, useCount(state)),
    input: turn ?? arrows,
    layout: turned(position.size, turns),
    turnBoard: () => setTurns((turns + 1) % 4),
  };
}
