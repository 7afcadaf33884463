import type { ComponentChildren } from "preact";
import type { GameResult, Position, SeatView, Side } from "../generated/protocol";
import { Crown } from "../shared/board/marks";
import { playersOf } from "../shared/board/pieces";
import { Person } from "../shared/Lawn";
import type { RoomState } from "../shared/link/state";
import type { Count } from "../shared/result";
import { type Feats, featsOf, wordEnding, wordGuessers, wordWinner } from "../shared/result";
import { Scoreboard } from "../shared/stage/Scoreboard";
import { countsOf, Tally } from "../shared/stage/Tally";
import { Masthead } from "./Masthead";
import { nameSome } from "./names";
import type { Bulletin } from "./news";
import "./result.css";
import { RemarkLine } from "../shared/stage/RemarkLine";
import { Walks } from "./Walks";

const MOST_REMARKS = 3;

interface Props {
  view: RoomState;
  position: Position;
  result: GameResult;
  followed: SeatView | undefined;
  /** The news of the last step. */
  last: Bulletin | undefined;
  tools: ComponentChildren;
}

/** How tightly the tables must be set for the longer one to fill a projector's picture. */
function densityOf(rows: number): string {
  if (rows <= 6) {
    return "roomy";
  }
  return rows <= 12 ? "full" : "crowded";
}

export function Result({ view, position, result, followed, last, tools }: Props) {
  const { room, presence } = view;
  const { game, options } = room.settings;
  const players = playersOf(view.seats, position);
  const feats = featsOf(result, players, view.seats);
  const ending = last?.digest.filter(({ topic }) => topic !== "result" && topic !== "referee");
  const guessers = wordGuessers(view);
  const rows = (side: Side) => feats.filter((row) => row.side === side).length;
  return (
    <main class={`stage result result-${densityOf(Math.max(rows("red"), rows("white")))}`}>
      <div class="stage-head">
        <Masthead view={view} />
        <div class={`result-banner result-${result.winner}`}>
          <Cheering winner={result.winner} />
          <h1>{wordWinner(result.winner, options)}</h1>
          <p>{wordEnding(position, options)}</p>
          {presence.ready.length > 0 && (
            <p class="result-rematch">
              {text.watch.result.rematch({ ready: presence.ready.length })}
            </p>
          )}
        </div>
        <Scoreboard {...{ position, players, options }} series={room.score} />
      </div>
      <div class="stage-board result-record">
        {ending && ending.length > 0 && (
          <ul class="remarks" aria-label={text.watch.result.lastStep}>
            {ending.slice(0, MOST_REMARKS).map((remark, index) => (
              <RemarkLine key={index} remark={remark} />
            ))}
          </ul>
        )}
        <Walks view={view} />
        <Tally
          {...{ feats, game, options, position }}
          highlight={feats.find(({ seat }) => followed && seat === followed.id)}
        />
      </div>
      <div class="stage-rest">
        <div class="awards">
          {countsOf(game).map((count) => (
            <Award key={count.of} feats={feats} {...count} />
          ))}
          {guessers && (
            <p class="award award-guessers">
              <b aria-hidden="true">?</b> <small>{text.common.bestGuessers}</small>{" "}
              <span>{guessers}</span>
            </p>
          )}
        </div>
        {tools}
      </div>
    </main>
  );
}

const CONFETTI = Array.from({ length: 22 }, (_, index) => {
  // The golden angle spreads the pieces evenly, and the same way every time.
  const angle = index * 2.4;
  const reach = 0.5 + (index % 5) / 8;
  const [x, y] = [Math.cos(angle) * reach * 190, Math.sin(angle) * reach * 56 + 62];
  return `translate(${x} ${y}) rotate(${index * 47})`;
});

function Cheering({ winner }: { winner: GameResult["winner"] }) {
  const [one, other]: [Side, Side] = winner === "draw" ? ["red", "white"] : [winner, winner];
  return (
    <svg class="cheering" viewBox="-200 0 400 150" aria-hidden="true">
      {CONFETTI.map((place) => (
        <g key={place} class="confetti" transform={place}>
          <rect x="-6" y="-3" width="12" height="6" rx="2" />
        </g>
      ))}
      <g transform="translate(0 24)">
        <Person side={one} x={-92} y={118} arms="up" />
        <Person side={other} x={92} y={118} arms="up" />
      </g>
      {winner !== "draw" && (
        <g class="cheering-champion">
          <Person side={winner} x={0} y={143} arms="up" />
          <g transform="translate(0 62)">
            <Crown />
          </g>
        </g>
      )}
    </svg>
  );
}

function Award({ feats, of: kind, award }: Count & { feats: Feats[]; award: string }) {
  const best = Math.max(0, ...feats.map((row) => row[kind]));
  if (best === 0) {
    return null;
  }
  const names = feats.filter((row) => row[kind] === best).map((row) => row.name);
  return (
    <p class="award">
      <b>{best}</b> <small>{award}</small> <span>{nameSome(names)}</span>
    </p>
  );
}
