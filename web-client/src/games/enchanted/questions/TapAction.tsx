import { useState } from "preact/hooks";
import type { Choice, Square } from "../../../generated/protocol";
import { cardsInPlay } from "../../../shared/cards";
import { Icon } from "../../../shared/Icon";
import type { Asking } from "../../../shared/seat/asking";
import { namesOf } from "../../../shared/seat/names";
import { GiveBack } from "../../../shared/seat/OpenQuestions";
import { questionTitle } from "../../../shared/seat/Pad";
import { litSquares, previewSquares, readTaps, returning, sketch } from "../../../shared/taps/taps";
import { useChoices } from "../../../shared/taps/useChoices";
import { Caption } from "./Caption";
import { KeyList } from "./KeyList";
import { PawnBoard } from "./PawnBoard";
import { Trail } from "./Trail";
import { wordHint, wordPreview, wordVariant } from "./tap-words";

/** How far a person has come. "Back" returns to the one before. */
interface Progress {
  taps: Square[];
  /** No more squares will be tapped, and the choices that end here are to be told apart. */
  stopped?: boolean;
  /** The id of the one among them that was picked. */
  picked?: number;
}

const START: Progress = { taps: [] };

/** An action as a series of taps on lit squares. Nothing is sent before its preview is confirmed. */
export function TapAction({ asking }: { asking: Asking }) {
  const { state, phase, standing, act } = asking;
  const [history, setHistory] = useState<Progress[]>([]);
  const { taps, stopped, picked } = history[history.length - 1] ?? START;
  const { choices, after, waiting } = useChoices(standing.own, phase.prompt, taps, asking.request);
  const { position } = state;
  const actor = standing.piece;
  if (!position || actor === null) return null;

  const advance = (change: Partial<Progress>) => setHistory([...history, { taps, ...change }]);
  const nameOf = namesOf(state.seats);
  const reading = readTaps(choices, taps);
  const { made } = reading;
  const complete = waiting ? [] : reading.complete;
  const lit = stopped || waiting ? [] : litSquares(reading);
  const choice = complete.find(({ id }) => complete.length === 1 || id === picked);
  const confirm = ({ id }: Choice) =>
    act({ type: "answer", seat: standing.id, prompt: phase.prompt, choice: id, after });

  const back = (
    <button type="button" class="button" onClick={() => setHistory(history.slice(0, -1))}>
      <Icon name="back" />
      {text.common.back}
    </button>
  );

  if (!choice && lit.length === 0 && complete.length > 0) {
    const keys = complete.map((variant) => ({
      label: wordVariant(variant, position.squares, nameOf),
      power: position.powers?.[returning(variant, position.squares) ?? -1] ?? variant.power,
      onTap: () => advance({ stopped: true, picked: variant.id }),
    }));
    return (
      <>
        <h2 class="question-title">{text.seat.taps.how}</h2>
        <KeyList keys={keys} />
        <div class="question-actions">{back}</div>
      </>
    );
  }

  const moves = choice?.moves ?? sketch(made, actor, position.squares);
  const squares = previewSquares(position.squares, moves);
  const preview = choice && wordPreview(moves, actor, position.squares, nameOf);
  const cardInPlay = cardsInPlay(position, state.room.settings.options, null);
  const card = choice?.power && cardInPlay(choice.power, actor);
  const hint = lit.length > 0 ? wordHint(reading, squares, nameOf) : undefined;
  return (
    <>
      <Caption
        title={questionTitle(phase)}
        card={card}
        preview={preview}
        hint={waiting ? text.seat.sending : hint}
      />
      <PawnBoard
        state={state}
        standing={standing}
        position={{ ...position, squares }}
        targets={lit}
        onTap={(square) => advance({ taps: [...taps, square] })}
        overlay={(layout) => (
          <Trail
            layout={layout}
            before={position.squares}
            actor={actor}
            made={made}
            moves={moves}
          />
        )}
      />
      <div class="question-actions tap-actions">
        {history.length === 0 ? <GiveBack asking={asking} /> : back}
        {history.length > 0 && (
          <button
            type="button"
            class="button primary"
            disabled={complete.length === 0}
            onClick={() => (choice ? confirm(choice) : advance({ stopped: true }))}
          >
            {choice || complete.length === 0 ? text.seat.taps.confirm : text.seat.taps.stop}
          </button>
        )}
      </div>
    </>
  );
}
