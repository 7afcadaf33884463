import { useEffect, useState } from "preact/hooks";
import { fetchReplay } from "#host";
import type { ReplayPlayer } from "../../generated/protocol";
import { playersOf } from "../../shared/board/pieces";
import { type FullFrame, withPlayers } from "../../shared/frames";
import type { RoomState } from "../../shared/link/state";

/**
 * The public history of the current game. It grows with the steps that arrive live, and is
 * fetched whole only when some were missed.
 */
export function useHistory(
  { room, seats, position, step }: RoomState,
  online: boolean,
): FullFrame[] {
  const [frames, setFrames] = useState<FullFrame[]>([]);
  const history = frames[0]?.position.number === position?.number ? frames : [];

  useEffect(() => {
    if (!position || !step || !online) return;
    const next = (history[history.length - 1]?.step.index ?? -1) + 1;
    if (step.index === next) {
      // Every piece has a seat at all times, so the list has no gaps.
      const players = playersOf(seats, position) as ReplayPlayer[];
      setFrames([...history, { step, position, players }]);
    } else if (step.index > next) {
      let isWanted = true;
      fetchReplay(room.code, position.number).then(
        (replay) => isWanted && setFrames(withPlayers(replay)),
        // The gap remains, so the next step or reconnection asks again.
        () => {},
      );
      return () => {
        isWanted = false;
      };
    }
  }, [position?.number, step?.index, online]);

  return history;
}
