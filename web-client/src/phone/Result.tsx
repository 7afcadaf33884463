import { linkTo } from "#host";
import { phoneOf } from "../generated/games/phone";
import type { GameResult, Options, Position, Side } from "../generated/protocol";
import { armyName } from "../shared/armies";
import { playersOf } from "../shared/board/pieces";
import { Icon } from "../shared/Icon";
import { Person } from "../shared/Lawn";
import { featsOf, pointsOf, wordEnding, wordGuessers, wordWinner } from "../shared/result";
import { SideMark } from "../shared/SideMark";
import { labelled } from "../shared/wording";
import { ReadyButton } from "./Paused";
import { whyBenched } from "./tips";
import { type SeatedView, sendAllReady } from "./view";

export function Result({ view }: { view: SeatedView }) {
  const { state, standing, standings } = view;
  const { room, position } = state;
  if (!position?.result) return null;
  const { winner } = position.result;
  const mine = featsOf(position.result, playersOf(state.seats)).find(({ seat, piece }) =>
    seat === undefined ? piece === standing.piece : seat === standing.id,
  );
  const { game, options } = room.settings;
  const { tallies = [{ of: "jumps", label: text.phone.result.captures }] } = phoneOf(game);
  const guessers = wordGuessers(state);
  const benched = whyBenched(standing);
  const won = mine && winner === mine.side;
  return (
    <>
      <div class={won ? "placard result result-won" : "placard result"}>
        <Podium winner={winner} />
        <h2 class="placard-lead">{wordWinner(winner, options)}</h2>
        {mine && (
          <p class="placard-detail">{won ? text.phone.result.won : text.phone.result.lost}</p>
        )}
        <p class="result-reason">{wordEnding(position, options)}</p>
        <Points position={position} options={options} />
      </div>
      <dl class="result-figures">
        {mine &&
          tallies.map(({ of, label }) => (
            <div key={of}>
              <dt>{label}</dt>
              <dd>{mine[of]}</dd>
            </div>
          ))}
        <div>
          <dt>{text.phone.result.score}</dt>
          <dd>
            <Score {...room.score} options={options} />
          </dd>
        </div>
      </dl>
      {guessers && <p class="lobby-count">{labelled(text.common.bestGuessers, guessers)}</p>}
      {benched && <p class="lobby-count">{benched}</p>}
      <ReadyButton
        ready={standings.every(({ own }) => own.ready)}
        label={text.phone.result.rematch}
        thanks={text.phone.result.rematchAsked}
        onReady={() => sendAllReady(view)}
      />
      <a
        class="phone-link"
        href={linkTo(`/${room.code}/replay/${room.games}`)}
        target="_blank"
        rel="noopener"
      >
        <Icon name="play" />
        {text.phone.result.replay}
      </a>
    </>
  );
}

/** The winner cheers. After a draw, both sides stand there. */
function Podium({ winner }: { winner: GameResult["winner"] }) {
  return (
    <svg class="podium" viewBox="-90 62 180 86" aria-hidden="true">
      {winner === "draw" ? (
        <>
          <Person side="red" x={-42} y={140} />
          <Person side="white" x={42} y={140} />
        </>
      ) : (
        <Person side={winner} x={0} y={140} arms="up" />
      )}
    </svg>
  );
}

/** The points that decide a game, if any do. They include the bonus. */
export function Points({ position, options }: { position: Position; options: Options }) {
  const [red, white] = [pointsOf("red", position), pointsOf("white", position)];
  if (red === undefined || white === undefined) return null;
  const { bonus, result } = position;
  return (
    <p class="points">
      <Score red={red} white={white} options={options} />
      {bonus && !result && (
        <small>
          {text.phone.bonus({ side: armyName(bonus.side, options), points: bonus.points })}
        </small>
      )}
    </p>
  );
}

function Score({ red, white, options }: Record<Side, number> & { options: Options }) {
  return (
    <span
      class="score"
      role="img"
      aria-label={`${armyName("red", options)} ${red}, ${armyName("white", options)} ${white}`}
    >
      <SideMark side="red" /> <bdi>{red}</bdi>–<bdi>{white}</bdi> <SideMark side="white" />
    </span>
  );
}
