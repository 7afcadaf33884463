import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Options, Position, Step } from "../../generated/protocol";
import { type Players, positionPieces } from "../../shared/board/pieces";
import type { RoomState } from "../../shared/link/state";
import { beatsOf } from "../../shared/reveal/beats";
import { prefersStillness, type Reveal } from "../../shared/reveal/useReveal";

/** A round is a show. A turn is not, and must not keep the next player waiting. */
const MILLISECONDS = {
  round: { aim: 1100, move: 650, capture: 600 },
  turn: { aim: 500, move: 260, capture: 300 },
};
/** Further behind than this, as in a hidden tab, the board catches up at once. */
const MOST_PICTURES = 30;

interface Picture extends Reveal {
  milliseconds: number;
}

interface Moment {
  step: Step | null;
  position: Position;
  /** The board took this step's input, and so has shown its moves already. */
  previewed?: boolean;
}

function picturesOf(
  before: Moment,
  { step, position }: Moment,
  players: Players,
  options: Options,
) {
  if (!step) return [];
  const isRound = step.cause === "orders";
  const times = MILLISECONDS[isRound ? "round" : "turn"];
  const usesPower = step.events.some(({ kind }) => kind === "power");
  const beats = beatsOf(before.position, step, players, options).filter(({ kind }) => {
    if (isRound || kind === "capture") return true;
    return !before.previewed && (kind === "move" || usesPower);
  });
  const pictures: Picture[] = beats.map(({ kind, pieces }) => ({
    ...{ stage: kind, step, position: before.position, pieces },
    milliseconds: times[kind],
  }));
  if (pictures.length > 0 || position.setting_up) return pictures;
  // So that an instant reply is seen to come after it.
  const pieces = positionPieces(position, players, options);
  return [{ stage: "move" as const, step, position, pieces, milliseconds: times.move }];
}

/** Plays the steps one after the other, however fast they come. After a gap it shows the latest. */
export function usePlayback(state: RoomState, position: Position, players: Players): Reveal {
  const { step, phase, you } = state;
  const { options } = state.room.settings;
  const queue = useRef<Picture[]>([]);
  const last = useRef<Moment>({ step, position });
  const [, setPlayed] = useState(0);

  useMemo(() => {
    const before = last.current;
    const follows =
      before.position.number === position.number && before.step?.index === (step?.index ?? 0) - 1;
    const plays = follows && !prefersStillness() && queue.current.length < MOST_PICTURES;
    queue.current = plays
      ? [...queue.current, ...picturesOf(before, { step, position }, players, options)]
      : [];
  }, [position.number, step?.index]);
  const previewed = phase?.kind !== "hands" && you.some((own) => own.asked);
  last.current = { step, position, previewed };

  const [picture] = queue.current;
  useEffect(() => {
    if (!picture) return;
    const timer = setTimeout(() => {
      queue.current = queue.current.filter((other) => other !== picture);
      setPlayed((played) => played + 1);
    }, picture.milliseconds);
    return () => clearTimeout(timer);
  }, [picture]);

  return (
    picture ?? {
      stage: "settled",
      step,
      position,
      pieces: positionPieces(position, players, options),
    }
  );
}
