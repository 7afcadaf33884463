import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { readFragment, rewriteAddress } from "../shared/address";

// Safari refuses more than 100 changes of address in 30 seconds, and a slider makes more.
const ADDRESS_DELAY_MS = 300;

const KEY_MOVES: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

export interface Playhead {
  step: number;
  last: number;
  playing: boolean;
  /** Stops playing. A step beyond either end means that end. */
  goTo(step: number): void;
  togglePlaying(): void;
  advance(): void;
}

function stepInAddress(): number {
  return Math.trunc(Number(readFragment("step"))) || 0;
}

/** The step on show. It obeys the arrow keys and, if `linked`, mirrors the address's fragment. */
export function usePlayhead(last: number, linked: boolean): Playhead {
  const clamp = (step: number) => Math.max(0, Math.min(last, step));
  const [{ step, playing }, set] = useState({
    step: linked ? clamp(stepInAddress()) : 0,
    playing: false,
  });
  const goTo = (step: number) => set({ step: clamp(step), playing: false });

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const move = KEY_MOVES[event.key];
      const inField = event.target instanceof Element && event.target.matches("input, select");
      if (move && !inField && !event.altKey && !event.metaKey && !event.ctrlKey) {
        event.preventDefault();
        set((now) => ({ step: clamp(now.step + move), playing: false }));
      }
    };
    const onAddress = () => goTo(stepInAddress());
    addEventListener("keydown", onKey);
    addEventListener("hashchange", onAddress);
    return () => {
      removeEventListener("keydown", onKey);
      removeEventListener("hashchange", onAddress);
    };
  }, [last]);

  useEffect(() => {
    if (linked) {
      const write = () => rewriteAddress(`#step=${step}`);
      const timer = setTimeout(write, ADDRESS_DELAY_MS);
      return () => clearTimeout(timer);
    }
  }, [step]);

  return {
    step,
    last,
    playing,
    goTo,
    togglePlaying: () => set({ step: step === last ? 0 : step, playing: !playing && last > 0 }),
    advance: () => set({ step: clamp(step + 1), playing: step + 1 < last }),
  };
}
