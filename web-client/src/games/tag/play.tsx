import type { Position } from "../../generated/protocol";
import type { Players } from "../../shared/board/pieces";
import { isolate } from "../../shared/isolate";
import { SideMark } from "../../shared/SideMark";
import type { Description } from "../description";
import "./play.css";
import { whyNot } from "./why-not";

/** The round, who is It, and how long they have. Nothing before the first tag. */
function Fuse({ position, players }: { position: Position; players: Players }) {
  const { round, max_rounds: last = 0, fuse_length: length, last_chance: lastChance } = position;
  const fuse = lastChance ? 1 : position.fuse;
  const it = players[position.it ?? -1];
  if (!it) return null;
  return (
    <div class={fuse === 1 ? "play-fuse play-fuse-short" : "play-fuse"}>
      <p>
        <SideMark side={it.side} it />{" "}
        {text.play.gauge.it({ who: it.name ? isolate(it.name) : text.common.side[it.side] })}
      </p>
      {fuse !== undefined && (lastChance || Boolean(length)) && (
        <p>{lastChance ? text.play.gauge.lastChance : text.play.gauge.fuse({ count: fuse })}</p>
      )}
      {round !== undefined && <p>{text.play.gauge.round({ round, last })}</p>}
    </div>
  );
}

export default { Gauge: Fuse, whyNot } satisfies Description["play"];
