import type { Scene } from "../../phone/scene";
import { percent } from "../../phone/TimeBar";
import { usualTip } from "../../phone/tips";
import { Burst } from "../../shared/board/marks";
import type { RoomState } from "../../shared/link/state";
import { SideMark } from "../../shared/SideMark";
import { namesOf } from "../../shared/seat/names";
import type { Standing } from "../../shared/seat/standing";
import type { Description } from "../description";
import { lessons } from "./lessons";

/** Who is It, and how much of the fuse is left. Everyone sees it. */
function Fuse({ state, standing }: { state: RoomState; standing: Standing }) {
  const { it, fuse_length: length, last_chance: lastChance } = state.position ?? {};
  const fuse = lastChance ? 1 : state.position?.fuse;
  const seat = state.seats.find(({ piece }) => piece === it);
  if (state.room.status !== "playing" || it === undefined || !seat) return null;
  return (
    <section class={standing.it ? "fuse fuse-mine" : "fuse"} aria-label={text.common.it}>
      <SideMark side={seat.side} it />
      <p class="fuse-who" aria-live="polite">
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

const dutyOfIt = ({ position }: RoomState) =>
  position?.last_chance
    ? text.phone.tips.lastChance
    : text.phone.tips.it({ fuse: position?.fuse ?? 0 });

/** It hears so on becoming It, and again with each question, as the fuse burns. */
function announce(state: RoomState, { it, own }: Standing, scene: Scene) {
  const isDue =
    scene === "question"
      ? own.pending === undefined
      : state.step?.events.some(({ kind }) => kind === "it");
  return it && isDue && !state.room.pause ? [dutyOfIt(state)] : [];
}

function tip(state: RoomState, standing: Standing, scene: Scene): string | null {
  const { position, seats } = state;
  if (!standing.it || !position) return usualTip(state, standing);
  const warned = scene === "question" && standing.own.choices?.some((it) => it.last_chance);
  const duty = warned ? text.phone.tips.farRow : dutyOfIt(state);
  if (position.barred === undefined) return duty;
  return `${duty} ${text.phone.tips.barred({ name: namesOf(seats)(position.barred) })}`;
}

export default {
  lessons,
  Gauge: Fuse,
  tip,
  firstTips: ({ phase }) => [
    ["tag", phase?.question === "tag" && text.phone.tips.tag],
    ["extra", phase?.question === "extra" && text.phone.tips.extra],
    ["orders", phase?.question === "orders" && text.phone.tips.orders],
  ],
  kingTip: ["kingInTag", text.phone.tips.kingInTag],
  announce,
  tallies: [
    { of: "tags", label: text.phone.result.tags },
    { of: "jumps", label: text.phone.result.jumps },
  ],
} satisfies Description["phone"];
