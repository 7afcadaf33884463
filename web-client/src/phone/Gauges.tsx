import type { Phase } from "../generated/protocol";
import { Burst } from "../shared/board/marks";
import type { Clock } from "../shared/link/clock";
import type { RoomState } from "../shared/link/state";
import { useCountdown } from "../shared/link/useCountdown";
import { SideMark } from "../shared/SideMark";
import { namesOf } from "../shared/seat/names";
import type { Standing } from "../shared/seat/standing";
import { wordCoin } from "./announcement";

const percent = (part: number, whole: number) => `${Math.min(100, (100 * part) / whole)}%`;

/** Who is It, and how much of the fuse is left. Everyone sees it. */
export function Fuse({ state, standing }: { state: RoomState; standing: Standing }) {
  const { it, fuse_length: length, last_chance: lastChance } = state.position ?? {};
  const fuse = lastChance ? 1 : state.position?.fuse;
  const seat = state.seats.find(({ piece }) => piece === it);
  if (state.room.status !== "playing" || it === undefined || !seat) return null;
  return (
    <section class={standing.it ? "fuse fuse-mine" : "fuse"} aria-label={text.common.it}>
      <SideMark side={seat.side} it />
      <p class="fuse-who">
        {standing.it ? text.phone.youAreIt : text.phone.isIt({ name: namesOf(state.seats)(it) })}
      </p>
      {fuse !== undefined && Boolean(length) && (
        <div class="fuse-gauge" role="img" aria-label={text.phone.fuse({ left: fuse })}>
          <b>{fuse}</b>
          <span class="fuse-track">
            <span class="fuse-cord" style={{ width: percent(fuse, length ?? fuse) }}>
              <svg viewBox="-60 -60 120 120" aria-hidden="true">
                <Burst />
              </svg>
            </span>
          </span>
        </div>
      )}
    </section>
  );
}

/** The coin lands with the winning side's shape up. */
export function Coin({ state }: { state: RoomState }) {
  const outcome = wordCoin(state);
  const side = state.position?.coin;
  if (!outcome || !side) return null;
  return (
    <section class="coin" aria-label={text.phone.coin.title}>
      <span class="coin-face">
        <SideMark side={side} />
      </span>
      <p>
        <small>{text.phone.coin.title}</small> {outcome}
      </p>
    </section>
  );
}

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
