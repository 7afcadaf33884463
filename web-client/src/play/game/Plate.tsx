import type { Position, Side } from "../../generated/protocol";
import { armyName } from "../../shared/armies";
import type { Players } from "../../shared/board/pieces";
import { isolate } from "../../shared/isolate";
import type { RoomState } from "../../shared/link/state";
import { pointsOf } from "../../shared/result";
import { SideMark } from "../../shared/SideMark";
import type { Captain } from "../captains";

interface PlateProps {
  side: Side;
  end: "near" | "far";
  state: RoomState;
  position: Position;
  players: Players;
  captains: readonly Captain[];
  /** The game waits for this side. */
  awaited: boolean;
}

/** Who plays a side, where its army's name does not say it all. */
function whoPlays({ side, state, captains }: PlateProps): string | undefined {
  const { room, seats, presence } = state;
  if (captains.length > 1) return undefined;
  if (captains[0]?.side === side) return text.play.plate.you;
  const team = seats.filter((seat) => seat.side === side);
  const captain = team.find((seat) => seat.captain);
  if (!captain) {
    const hasPeople = team.some(({ holder, piece }) => holder !== "bot" && piece !== null);
    return hasPeople ? undefined : text.play.plate.computer;
  }
  if (presence.away.includes(captain.id)) return text.play.plate.away;
  return room.settings.captains ? text.play.plate.friend : isolate(captain.name);
}

/** A side's name at its end of the board. It is lit on its turn. */
export function Plate(props: PlateProps) {
  const { side, end, state, position, players, awaited } = props;
  const points = pointsOf(side, position);
  const count = position.squares.filter((at, piece) => at && players[piece]?.side === side).length;
  const who = whoPlays(props);
  return (
    <div class={`plate plate-${end}${awaited ? " plate-awaited" : ""}`} data-side={side}>
      <SideMark side={side} />
      <p class="plate-name">
        <b>{armyName(side, state.room.settings.options)}</b> <span role="status">{who}</span>
      </p>
      {!position.setting_up && (
        <p class="plate-count">
          {points === undefined
            ? text.play.plate.pieces({ count })
            : text.play.plate.points({ count: points })}
        </p>
      )}
    </div>
  );
}
