import type { Position } from "../../generated/protocol";
import { Burst, SideShape } from "../../shared/board/marks";
import type { Players } from "../../shared/board/pieces";
import { Emblem } from "../../shared/stage/Emblem";
import type { Description } from "../description";
import "./stage.css";

// A longer fuse is drawn without a notch for each round.
const MOST_NOTCHES = 12;

/** Who is It, and how long they have. Nothing before the first tag. */
function Fuse({ position, players }: { position: Position; players: Players }) {
  const { fuse_length: length, last_chance: lastChance } = position;
  const fuse = lastChance ? 1 : position.fuse;
  const it = position.it === undefined ? undefined : players[position.it];
  if (!it || position.result) {
    return null;
  }
  return (
    <div class={fuse !== undefined && fuse <= 1 ? "fuse fuse-short" : "fuse"}>
      <p class="fuse-it">
        <Emblem>
          <SideShape side={it.side} />
        </Emblem>
        <span>{text.stage.isIt({ name: it.name })}</span>
      </p>
      {fuse !== undefined && length !== undefined && (
        <>
          {lastChance ? (
            <p class="fuse-warning">{text.stage.lastChance}</p>
          ) : (
            <Cord left={Math.min(fuse, length)} length={length} />
          )}
          <p class="fuse-count">
            <b>{fuse}</b> <small>{text.stage.roundsToTag({ rounds: fuse })}</small>
          </p>
        </>
      )}
    </div>
  );
}

function Cord({ left, length }: { left: number; length: number }) {
  const notches = Array.from({ length: length <= MOST_NOTCHES ? length : 0 }, (_, at) => at);
  return (
    <div class="fuse-cord">
      <div class="fuse-unburnt" style={{ width: `${(100 * left) / length}%` }}>
        <Emblem>
          <Burst />
        </Emblem>
      </div>
      {notches.map((at) => (
        <span key={at} class="fuse-notch" />
      ))}
    </div>
  );
}

export default {
  Gauge: Fuse,
  tallies: [
    { of: "tags", label: text.stage.tags, award: text.watch.result.mostTags },
    { of: "jumps", label: text.stage.jumps, award: text.watch.result.mostJumps },
  ],
} satisfies Description["stage"];
