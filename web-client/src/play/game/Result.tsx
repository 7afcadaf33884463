import { linkTo } from "#host";
import { armyName, otherSide } from "../../shared/armies";
import { Icon } from "../../shared/Icon";
import { wordEnding, wordWinner } from "../../shared/result";
import type { Captain } from "../captains";
import type { Asked } from "../input/asked";

export function Result({ asked, captains }: { asked: Asked; captains: readonly Captain[] }) {
  const { state, position, captain, shared, act } = asked;
  const { room, seats, presence } = state;
  const { options } = room.settings;
  const winner = position.result?.winner ?? "draw";
  const won = !shared && winner === captain.side;
  const rival = seats.find((seat) => seat.captain && seat.side !== captain.side);
  const side = armyName(otherSide(captain.side), options);
  const late = captains.filter(({ own }) => !own.ready);
  // The score goes with the players as they change sides.
  const score = shared
    ? text.play.result.score({
        ...room.score,
        redArmy: armyName("red", options),
        whiteArmy: armyName("white", options),
      })
    : text.play.result.ownScore({
        won: room.score[captain.side],
        lost: room.score[otherSide(captain.side)],
        draws: room.score.draws,
      });

  function rematchNote() {
    if (!room.settings.captains) return text.phone.result.rematchAsked;
    if (late.length === 0) return text.play.result.waiting({ side });
    const isWanted = !shared && rival && presence.ready.includes(rival.id);
    return isWanted ? text.play.result.wanted({ side }) : text.play.result.sidesChange;
  }

  return (
    <section class={won ? "result result-won" : "result"}>
      <div role="alert">
        <h2>{won ? text.phone.result.won : wordWinner(winner, options)}</h2>
        <p>{wordEnding(position, options)}</p>
      </div>
      <p class="result-score">{score}</p>
      <div class="actions actions-few">
        <a
          class="button"
          href={linkTo(`/${room.code}/replay/${room.games}`)}
          target="_blank"
          rel="noopener"
        >
          <Icon name="play" />
          {text.play.result.replay}
        </a>
        <button
          type="button"
          class="button primary"
          disabled={late.length === 0}
          onClick={() => Promise.all(late.map(({ seat }) => act({ type: "ready", seat })))}
        >
          {text.play.result.rematch}
        </button>
      </div>
      <p class="result-note" role="status">
        {rematchNote()}
      </p>
    </section>
  );
}
