import type { Phase, PieceId } from "../../generated/protocol";
import { useDashboard } from "../context";
import { Action } from "../parts/Action";
import { Warning } from "../parts/Warning";
import { isRecorded } from "../record/recorded";
import { listOf } from "../seats/names";

/** How far the answers have come, in a phase that waits for several people. */
export function Answering({ phase }: { phase: Phase }) {
  switch (phase.kind) {
    case "ready":
    case "orders":
      return <Progress count={text.live.now.readyCount} />;
    case "placing":
      return <Progress count={text.live.now.lockedCount} />;
    case "hands":
    case "floor":
      return <FloorOffer phase={phase} />;
    default:
      return null;
  }
}

/** How many have answered and who has not, but never what anyone chose. */
export function Progress({ count }: { count: typeof text.live.now.readyCount }) {
  const { seats, presence } = useDashboard().state;
  const people = seats.filter((seat) => seat.holder !== "bot");
  const ready = people.filter((seat) => presence.ready.includes(seat.id)).length;
  const awaited = people.filter((seat) => presence.waiting.includes(seat.id));
  const all = ready + awaited.length;
  if (all === 0) return null;
  return (
    <div class="now-progress">
      <strong>{count({ ready, all })}</strong>
      <div class="now-meter">
        <div style={{ width: `${(100 * ready) / all}%` }} />
      </div>
      {awaited.length > 0 && <p>{text.live.now.waitingFor({ names: listOf(awaited) })}</p>}
    </div>
  );
}

/** Those for whom the room waits beyond the usual time. Only the dashboard names them. */
export function Overtime() {
  const { seats, phase, presence } = useDashboard().state;
  const awaited = seats.filter((seat) => seat.needs_time && presence.waiting.includes(seat.id));
  if (awaited.length === 0) return null;
  const names = listOf(awaited);
  if (phase?.overtime) return <Warning title={text.live.now.needsTime({ names })} />;
  return phase?.kind === "walk" ? <Warning title={text.live.now.stillWalking({ names })} /> : null;
}

/** A button for each player who could be given the floor. */
function FloorOffer({ phase }: { phase: Phase }) {
  const { state, act } = useDashboard();
  const able = phase.movers ?? phase.asked ?? [];
  const hasFloor = (piece: PieceId) => phase.kind === "floor" && phase.asked?.includes(piece);
  const seats = state.seats.filter(
    (seat) =>
      seat.piece !== null &&
      able.includes(seat.piece) &&
      !hasFloor(seat.piece) &&
      !isRecorded(seat, state.room),
  );
  if (seats.length === 0) return null;
  return (
    <fieldset class="now-offer">
      <legend>{text.live.now.giveFloor}</legend>
      <div class="dash-cluster">
        {seats.map(({ id, name, piece }) => {
          const isUp = phase.hands?.some((hand) => hand === piece);
          return (
            <Action
              key={id}
              glyph={isUp ? "hand" : undefined}
              look={isUp ? "small sunny" : "small"}
              onPress={() => act({ type: "give_floor", seat: id })}
            >
              {name}
            </Action>
          );
        })}
      </div>
    </fieldset>
  );
}
