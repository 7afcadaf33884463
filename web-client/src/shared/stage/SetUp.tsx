// What takes the board's place while people wait beside it.

import type { Options, PieceId, Position, Side } from "../../generated/protocol";
import { armyName } from "../armies";
import { Cone, SideShape, Tick } from "../board/marks";
import { type Player, type Players, powerOf } from "../board/pieces";
import type { Card } from "../powers/cards";
import { PowerIcon } from "../powers/PowerIcon";
import { poolOf } from "../powers-in-play";
import { Emblem } from "./Emblem";
import "./set-up.css";

const SIDES: Side[] = ["red", "white"];
/** Up to this many tiles or rows are set large, and beyond the second number small. */
const DENSITIES = { tiles: [16, 36], rows: [6, 12] };

const LONG_WORD = /\S{11}/;
const LONG_NAME = 12;

/** A long name is set smaller. Where two share a tile, its side's mark stands for it. */
function Name({ name, shares = false }: { name: string; shares?: boolean }) {
  const ifLong = shares ? "visually-hidden" : "set-up-long";
  return <bdi class={name.length > LONG_NAME ? ifLong : undefined}>{name}</bdi>;
}

interface Member extends Player {
  id: number;
  power?: Card;
  /** Absent unless people are locking in. */
  locked?: boolean;
}

function densityOf(count: number, [roomy = 0, full = 0]: number[]): string {
  if (count <= roomy) return "set-up-roomy";
  return count <= full ? "set-up-full" : "set-up-crowded";
}

interface Props {
  position: Position;
  players: Players;
  options: Options;
  locked?: (PieceId | undefined)[];
}

/** The draft, or the secret placing. It shows only what the position has made public. */
export function SetUp({ position, players, options, locked }: Props) {
  const members = players.flatMap((player, id) =>
    player
      ? { ...player, id, power: powerOf(id, position, options), locked: locked?.includes(id) }
      : [],
  );
  return position.setting_up === "draft" ? (
    <Draft members={members} options={options} />
  ) : (
    <Lineup title={text.stage.lineup.secret} members={members} options={options} />
  );
}

function Draft({ members, options }: { members: Member[]; options: Options }) {
  const pool = poolOf(options);
  return (
    <section
      class={`set-up ${densityOf(pool.length, DENSITIES.tiles)}`}
      aria-label={text.stage.pool}
    >
      <h2>{text.stage.pool}</h2>
      <ul class="draft">
        {pool.map(({ id, name }) => {
          const takers = members.filter(({ power }) => power?.id === id);
          return (
            <li key={id} class={takers.length > 0 ? "draft-taken" : undefined}>
              <PowerIcon power={id} />{" "}
              <b class={LONG_WORD.test(name) ? "draft-long" : undefined}>{name}</b>
              {takers.map((taker) => (
                <span key={taker.id} class={`draft-taker draft-${taker.side}`}>
                  <Emblem>
                    <SideShape side={taker.side} radius={24} />
                  </Emblem>{" "}
                  <Name name={taker.name} shares={takers.length > 1} />
                </span>
              ))}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function Lineup(props: { title: string; members: Member[]; options: Options }) {
  const { title, members, options } = props;
  const of = (side: Side) => members.filter((member) => member.side === side);
  const rows = Math.max(of("red").length, of("white").length);
  return (
    <section class={`set-up ${densityOf(rows, DENSITIES.rows)}`} aria-label={title}>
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
          <PowerIcon power={power.id} /> {power.name}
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
