import type { Options, PieceId } from "../../../generated/protocol";
import { SideShape } from "../../../shared/board/marks";
import { powerOf } from "../../../shared/board/pieces";
import { Emblem } from "../../../shared/stage/Emblem";
import { densityOf, Lineup, type Member, Name } from "../../../shared/stage/Lineup";
import type { FrameProps } from "../../../shared/stage/Stage";
import { poolOf } from "../cards/lists";
import { PowerIcon } from "../cards/PowerIcon";

import "./draft.css";

const LONG_WORD = /\S{11}/;

interface Props extends FrameProps {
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
      class={`set-up ${densityOf(pool.length, { roomy: 16, full: 36 })}`}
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
