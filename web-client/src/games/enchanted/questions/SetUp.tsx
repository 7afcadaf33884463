// The questions before the first turn of a game with powers.

import type { BoardPiece } from "../../../shared/board/pieces";
import { Icon } from "../../../shared/Icon";
import { type Asking, answer } from "../../../shared/seat/asking";
import { type Card, cardOf } from "../cards/cards";
import { PowerCard } from "../cards/PowerCard";
import { PawnBoard } from "./PawnBoard";
import { PowerBrowser } from "./PowerBrowser";

export function DraftPick({ asking }: { asking: Asking }) {
  const { state, standing } = asking;
  const choices = standing.own.choices ?? [];
  const cards = choices.flatMap(({ power }) =>
    power ? cardOf(power, state.room.settings.options) : [],
  );
  function take(card: Card) {
    const choice = choices.find(({ power }) => power === card.id);
    if (choice) answer(asking, choice.id);
  }
  return (
    <>
      <h2 class="question-title">{text.seat.question.pick}</h2>
      <PowerBrowser
        cards={cards}
        side={standing.side}
        action={(card) => (
          <button type="button" class="button primary" onClick={() => take(card)}>
            {text.seat.takePower}
          </button>
        )}
      />
    </>
  );
}

/** The side's own end of the board, on which teammates trade squares until each has locked in. */
export function SecretPlacing({ asking }: { asking: Asking }) {
  const { state, standing, sending, act } = asking;
  const { placing = [], powers, choices, ready } = standing.own;
  if (!state.position) return null;
  const squares = state.position.squares.map(
    (_, id) => placing.find(({ piece }) => piece === id)?.square ?? 0,
  );
  const own = placing.find(({ piece }) => piece === standing.piece);

  function trade(pawn: BoardPiece, close: () => void) {
    const choice = choices?.find(({ path }) => path[0] === pawn.square);
    if (ready || !choice || pawn.id === standing.piece) return null;
    return (
      <button
        type="button"
        class="button primary"
        disabled={pawn.ready}
        onClick={() => {
          answer(asking, choice.id);
          close();
        }}
      >
        {pawn.ready ? text.seat.placing.lockedIn : text.seat.placing.trade}
      </button>
    );
  }

  return (
    <>
      <div class="tap-hint tap-hint-low" aria-live="polite">
        <h2>{own ? text.seat.placing.on({ square: own.square }) : text.seat.question.place}</h2>
        <p>{ready ? text.seat.waitingForOthers : text.seat.placing.hint}</p>
      </div>
      <PawnBoard
        state={state}
        standing={standing}
        position={{ ...state.position, squares, powers }}
        ownEnd
        action={trade}
      />
      {standing.power && (
        <PowerCard
          card={cardOf(standing.power, state.room.settings.options)}
          side={standing.side}
        />
      )}
      <button
        type="button"
        class="button primary question-footer"
        disabled={ready || sending}
        onClick={() => act({ type: "ready", seat: standing.id })}
      >
        <Icon name="lock" />
        {ready ? text.seat.placing.lockedIn : text.seat.placing.lockIn}
      </button>
    </>
  );
}
