import type { Phase } from "../generated/protocol";
import type { Clock } from "../shared/link/clock";
import { useCountdown } from "../shared/link/useCountdown";

export const percent = (part: number, whole: number) => `${Math.min(100, (100 * part) / whole)}%`;

/** Drains as the time for a question or a walk runs out. */
export function TimeBar({ phase, clock }: { phase: Phase; clock: Clock | null }) {
  const left = useCountdown(clock, 250);
  if (left === null || !phase.total_ms) return null;
  const seconds = Math.ceil(left / 1000);
  return (
    <div class="time-bar" role="timer" aria-label={text.common.secondsLeft({ seconds })}>
      <span style={{ width: percent(left, phase.total_ms) }} />
    </div>
  );
}
