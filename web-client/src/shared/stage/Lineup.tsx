// What takes the board's place while people wait beside it.

import type { Options, Side } from "../../generated/protocol";
import { armyName, SIDES } from "../armies";
import { Cone, SideShape, Tick } from "../board/marks";
import type { Player } from "../board/pieces";
import type { Card } from "../cards";
import { CardIcon } from "../cards";
import { Emblem } from "./Emblem";
import "./lineup.css";

const LONG_NAME = 12;

/** A long name is set smaller. Where two share a tile, its side's mark stands for it. */
export function Name({ name, shares = false }: { name: string; shares?: boolean }) {
  const ifLong = shares ? "visually-hidden" : "set-up-long";
  return <bdi class={name.length > LONG_NAME ? ifLong : undefined}>{name}</bdi>;
}

export interface Member extends Player {
  id: number;
  power?: Card;
  /** Absent unless people are locking in. */
  locked?: boolean;
}

/** Up to `roomy` tiles or rows are set large, and beyond `full` small. */
export function densityOf(count: number, { roomy, full }: { roomy: number; full: number }): string {
  if (count <= roomy) return "set-up-roomy";
  return count <= full ? "set-up-full" : "set-up-crowded";
}

export function Lineup(props: { title: string; members: Member[]; options: Options }) {
  const { title, members, options } = props;
  const of = (side: Side) => members.filter((member) => member.side === side);
  const rows = Math.max(of("red").length, of("white").length);
  return (
    <section class={`set-up ${densityOf(rows, { roomy: 6, full: 12 })}`} aria-label={title}>
      <h2>{title}</h2>
      <div class="lineup">
        {SIDES.map((side) => (
          <div key={side} class={`lineup-side lineup-${side}`}>
            <h3>
              <Emblem>
                <SideShape side={side} radius={24} />
              </Emblem>{" "}
              <Name name={armyName(side, options)} />
            </h3>
            <ul>
              {of(side).map((member) => (
                <MemberRow key={member.id} {...member} />
              ))}
            </ul>
          </div>
        ))}
      </div>
    </section>
  );
}

function MemberRow({ name, bot, power, locked }: Member) {
  return (
    <li class={locked ? "lineup-locked" : undefined}>
      <Name name={name} />{" "}
      {power && (
        <small>
          <CardIcon card={power} /> {power.name}
        </small>
      )}
      {(bot || locked) && (
        <Emblem>
          <g transform="scale(1.6)">{bot ? <Cone /> : <Tick />}</g>
        </Emblem>
      )}
      {locked !== undefined && (
        <span class="visually-hidden"> {text.stage.lineup[locked ? "locked" : "choosing"]}</span>
      )}
    </li>
  );
}
