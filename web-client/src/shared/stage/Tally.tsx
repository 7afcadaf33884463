import { stageOf } from "../../generated/games/stage";
import type { Options, Position, Side } from "../../generated/protocol";
import { armyName } from "../armies";
import { Cone, SideShape } from "../board/marks";
import { powerOf } from "../board/pieces";
import { CardIcon } from "../cards";
import type { Feats } from "../result";
import { Emblem } from "./Emblem";
import "./tally.css";

export const countsOf = (game: string) =>
  stageOf(game).tallies ?? [
    { of: "jumps", label: text.stage.jumps, award: text.watch.result.mostJumps },
  ];

interface Props {
  feats: Feats[];
  game: string;
  options: Options;
  position: Position;
  highlight?: Feats;
}

/** What each player did, in a table for each side. */
export function Tally(props: Props) {
  return (
    <div class="tally">
      <SideTally side="red" {...props} />
      <SideTally side="white" {...props} />
    </div>
  );
}

function SideTally(props: Props & { side: Side }) {
  const counts = countsOf(props.game);
  const power = (piece = -1) => {
    const card = powerOf(piece, props.position, props.options);
    return (
      card && (
        <span class="tally-power" role="img" aria-label={card.name}>
          <CardIcon card={card} />
        </span>
      )
    );
  };
  return (
    <div class={`tally-side tally-${props.side}`}>
      <table>
        <thead>
          <tr>
            <th scope="col">
              <Emblem>
                <SideShape side={props.side} radius={24} />
              </Emblem>{" "}
              {armyName(props.side, props.options)}
            </th>
            {counts.map(({ label }) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {props.feats
            .filter(({ side }) => side === props.side)
            .map((row) => (
              <tr
                key={row.seat ?? row.piece}
                class={row === props.highlight ? "tally-own" : undefined}
              >
                <th scope="row">
                  {power(row.piece)}
                  <bdi>{row.name}</bdi>
                  {row.bot && (
                    <Emblem>
                      <Cone />
                    </Emblem>
                  )}
                </th>
                {counts.map(({ of }) => (
                  <td key={of} class={row[of] > 0 ? "tally-some" : undefined}>
                    {row[of]}
                  </td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}
