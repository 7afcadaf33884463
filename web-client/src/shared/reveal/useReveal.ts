import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Options, Position, Step } from "../../generated/protocol";
import { type BoardPiece, type Players, positionPieces } from "../board/pieces";
import { type Beat, beatsOf } from "./beats";

export interface Reveal {
  stage: Beat["kind"] | "settled";
  step: Step | null;
  /** The position before the step until it has been played, so that a score gives nothing away. */
  position: Position | null;
  pieces: BoardPiece[];
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Plays a step that follows the one shown before it. Any other is shown settled at once. */
export function useReveal(
  step: Step | null,
  position: Position | null,
  players: Players,
  options: Options,
): Reveal {
  const shown = useRef({ step, position });
  const { beats, before } = useMemo(() => {
    const last = shown.current;
    shown.current = { step, position };
    if (!step || !last.step || !last.position || prefersStillness()) {
      return { beats: [], before: null };
    }
    const follows = last.position.number === position?.number && last.step.index + 1 === step.index;
    return {
      beats: follows ? beatsOf(last.position, step, players, options) : [],
      before: follows ? last.position : null,
    };
  }, [position?.number, step?.index]);

  const [progress, setProgress] = useState({ beats, played: 0 });
  const played = progress.beats === beats ? progress.played : 0;
  const beat = beats[played];
  useEffect(() => {
    if (beat) {
      const timer = setTimeout(() => setProgress({ beats, played: played + 1 }), beat.milliseconds);
      return () => clearTimeout(timer);
    }
  }, [beat]);

  if (beat) {
    return { stage: beat.kind, step, position: before, pieces: beat.pieces };
  }
  const pieces = position ? positionPieces(position, players, options) : [];
  const entered = ({ id }: BoardPiece) => before?.squares[id] === 0;
  return {
    stage: "settled",
    step,
    position,
    pieces: pieces.map((piece) => (entered(piece) ? { ...piece, motion: { kind: "in" } } : piece)),
  };
}
