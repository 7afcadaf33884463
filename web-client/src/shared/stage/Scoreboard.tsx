import type { Options, Position, RoomView, Side } from "../../generated/protocol";
import { armyName, armyNames } from "../armies";
import { SideShape } from "../board/marks";
import { type Players, positionPieces } from "../board/pieces";
import { pointsOf } from "../result";
import { Emblem } from "./Emblem";
import "./scoreboard.css";

interface Props {
  position: Position;
  players: Players;
  options: Options;
  series?: RoomView["score"];
}

function captionOf(side: Side, { points, bonus }: Position): string {
  if (!points) return text.stage.inPlay;
  return bonus?.side === side
    ? text.stage.withBonus({ bonus: bonus.points })
    : text.stage.points({ count: points[side] });
}

/** Each side's points, or its players in play where the game has no points. */
export function Scoreboard({ position, players, options, series }: Props) {
  const pieces = position.setting_up ? players : positionPieces(position, players);
  const score = (side: Side) => (
    <SideScore
      side={side}
      options={options}
      count={pointsOf(side, position) ?? pieces.filter((piece) => piece?.side === side).length}
      caption={captionOf(side, position)}
    />
  );
  return (
    <div class="scoreboard">
      {score("red")}
      <div class="scoreboard-middle">
        {position.round && !position.result ? (
          <p class="scoreboard-round">
            <span>{text.stage.round}</span> <b>{position.round}</b>
            {position.max_rounds && <small>/{position.max_rounds}</small>}
          </p>
        ) : (
          <p class="scoreboard-round">
            <span>{text.stage.game}</span> <b>{position.number}</b>
          </p>
        )}
        {series && <Series score={series} options={options} />}
      </div>
      {score("white")}
    </div>
  );
}

const LONG_NAME = 12;

export function SideScore(props: { side: Side; options: Options; count: number; caption: string }) {
  const armies = armyNames(props.options);
  const isLong = Math.max(armies.red.length, armies.white.length) >= LONG_NAME;
  return (
    <p class={`side-score side-score-${props.side}${isLong ? " side-score-long" : ""}`}>
      <span class="side-score-name">
        <Emblem>
          <SideShape side={props.side} />
        </Emblem>
        {armies[props.side]}
      </span>{" "}
      <b>{props.count}</b> <small>{props.caption}</small>
    </p>
  );
}

export function wordSeries(score: RoomView["score"], options: Options): string {
  const won = (side: Side) => `${armyName(side, options)} ${score[side]}`;
  return text.stage.series({ red: won("red"), white: won("white"), draws: score.draws });
}

/** The score across rematches, once there is one. */
export function Series({ score, options }: { score: RoomView["score"]; options: Options }) {
  if (score.red + score.white + score.draws === 0) {
    return null;
  }
  return (
    <p class="series">
      <span class="visually-hidden">{wordSeries(score, options)}</span>
      <span aria-hidden="true">
        {text.stage.wins} {score.red}–{score.white}
      </span>
    </p>
  );
}
