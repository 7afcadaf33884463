import type { RoomState } from "../link/state";
import { useCountdown } from "../link/useCountdown";

const MINUTE_MS = 60_000;

/** The words for what is left of a game's minutes. Nothing in a game without a limit. */
export function TimeLeft({ state: { phase, gameClock = null } }: { state: RoomState }) {
  const left = useCountdown(gameClock, MINUTE_MS);
  if (left === null) return null;
  const minutes = Math.ceil(left / MINUTE_MS);
  return <>{phase?.last_round ? text.common.lastRound : text.stage.minutesLeft({ minutes })}</>;
}
