import { useEffect, useRef, useState } from "preact/hooks";
import { fetchReplay } from "#host";
import type { Position, Step } from "../../generated/protocol";

const KEPT = 40;

/** A step, and the position that follows it. */
export interface Frame {
  step: Step;
  position: Position;
}

/**
 * The game's latest steps, oldest first. Those that this page missed, by a reload or a lost link,
 * are fetched: on a real board they must still be carried out.
 */
export function useFrames(code: string, step: Step | null, position: Position): Frame[] {
  const frames = useRef<Frame[]>([]);
  const [, setFetched] = useState(0);
  /** Where the unbroken run of steps that the page has seen for itself begins. */
  const firstSeen = useRef(0);

  const last = frames.current[frames.current.length - 1];
  const isSameGame = last?.position.number === position.number;
  if (step && !(isSameGame && last.step.index === step.index)) {
    const follows = isSameGame && last.step.index + 1 === step.index;
    if (!follows) firstSeen.current = step.index;
    frames.current = [...(follows ? frames.current : []), { step, position }].slice(-KEPT);
  }

  const from = firstSeen.current;
  useEffect(() => {
    if (from === 0) return;
    let wanted = true;
    fetchReplay(code, position.number).then(
      (replay) => {
        if (!wanted) return;
        const missed = replay.frames.filter(({ step }) => step.index < from);
        frames.current = [...missed, ...frames.current].slice(-KEPT);
        setFetched((fetched) => fetched + 1);
      },
      // The board itself still shows where everything stands.
      () => {},
    );
    return () => {
      wanted = false;
    };
  }, [position.number, from]);

  return frames.current;
}
