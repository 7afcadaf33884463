import { useEffect } from "preact/hooks";
import { useDashboard } from "../context";

/**
 * Pauses a running game for as long as the component shows, so that the position cannot change
 * under the referee's hands. It ends no pause but its own.
 */
export function useHold(): void {
  const { state, latest, link } = useDashboard();

  useEffect(() => {
    if (state.room.status !== "playing" || state.room.pause) return;
    // A command's reply follows the state that it caused.
    const held = link.send({ type: "pause" }).then(() => latest().room.pause_id);
    // If either is refused, the screen shows whether the game runs, and offers Freeze or Resume.
    held.catch(() => {});
    return () => {
      held.then((pause_id) => link.send({ type: "resume", pause_id })).catch(() => {});
    };
  }, []);
}
