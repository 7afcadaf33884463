import { useCountdown } from "../../shared/link/useCountdown";
import { useDashboard } from "../context";
import "./now.css";

export function Timer() {
  const { clock, phase } = useDashboard().state;
  const left = useCountdown(clock);
  if (left === null || phase?.kind === "point") return null;
  const seconds = Math.ceil(left / 1000);
  return (
    <span class="now-timer" role="timer" aria-label={text.common.secondsLeft({ seconds })}>
      {seconds}
    </span>
  );
}
