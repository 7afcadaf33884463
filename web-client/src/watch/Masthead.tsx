import type { RoomState } from "../shared/link/state";
import { TimeLeft } from "../shared/stage/TimeLeft";

/** The room's name and the game's time, where it has either. */
export function Masthead({ view }: { view: RoomState }) {
  const { name } = view.room.settings;
  if (!name && !view.gameClock) return null;
  return (
    <p class="masthead">
      <bdi>{name}</bdi>{" "}
      {view.gameClock && (
        <b class={view.phase?.last_round ? "masthead-last" : undefined}>
          <TimeLeft state={view} />
        </b>
      )}
    </p>
  );
}
