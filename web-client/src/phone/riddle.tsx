// The guess that someone off the board may make each round.

import type { OwnSeat, Square } from "../generated/protocol";
import { centreOf, type Layout } from "../shared/board/geometry";
import type { SeatedView } from "./view";

/** What a board needs to take the guess, and to show it. */
export function riddleOnBoard({ state: { phase }, standing: { id, own }, send }: SeatedView) {
  if (!phase || !own.riddle) return {};
  const { squares, guess, closed } = own.riddle;
  const onTap = (square: Square) => send({ type: "guess", seat: id, prompt: phase.prompt, square });
  return {
    targets: closed ? [] : squares,
    onTap,
    overlay(layout: Layout) {
      const at = guess && centreOf(guess, layout);
      return at && <circle class="guess" cx={at.x} cy={at.y} r="58" />;
    },
  };
}

/** The guess that was made, or else how the last one went and what is asked now. */
export function wordRiddle({ riddle, guessed_right, right_guesses = 0 }: OwnSeat): string {
  const words = text.phone.riddle;
  if (riddle?.guess) return words.guess({ square: riddle.guess });
  const verdict = guessed_right ? words.right({ count: right_guesses }) : words.wrong;
  const question = riddle && !riddle.closed ? words[riddle.about] : "";
  return guessed_right === undefined ? question : `${verdict} ${question}`;
}
