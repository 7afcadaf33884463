import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Side, Square } from "../../generated/protocol";
import { FRAME } from "../board/Board";
import { describePiece } from "../board/describe";
import { CELL, centreOf, type Layout } from "../board/geometry";
import type { BoardPiece } from "../board/pieces";
import type { Card } from "../cards";
import { series } from "../wording";
import type { Gestures } from "./InputBoard";
import { extentOf, inReadingOrder, squareAfterKey } from "./places";

const STATES = ["lit", "selected", "urged", "movable"] as const;

interface SquaresProps extends Gestures {
  layout: Layout;
  pieces: readonly BoardPiece[];
  armies: Record<Side, string>;
  squarePowers?: readonly (Card | undefined)[];
  lit: readonly Square[];
  onPress(square: Square): void;
}

/**
 * A button over each square. Tab goes through those that do something now, and the arrow keys
 * through all. What a square can do is its description and not its label: the guard against second
 * taps holds up a control whose label changes, and would slow a quick player down.
 */
export function Squares(props: SquaresProps) {
  const { layout, pieces, targets, selected, lit } = props;
  const group = useRef<HTMLFieldSetElement>(null);
  const squares = inReadingOrder(layout);
  const [focused, setFocused] = useState(squares[0]);
  const focus = (square?: Square) =>
    group.current?.querySelector<HTMLElement>(`[data-square="${square}"]`)?.focus();

  // A key that picks a piece up goes on to where it may be put down.
  const byKey = useRef(false);
  useLayoutEffect(() => {
    if (byKey.current) focus(squares.find((square) => lit.includes(square)));
    byKey.current = false;
  });

  function stateOf(square: Square): (typeof STATES)[number] | undefined {
    const id = pieces.find((piece) => piece.square === square)?.id ?? -1;
    if (lit.includes(square)) return "lit";
    if (id === selected) return "selected";
    if (!targets.has(id)) return undefined;
    return props.urged?.includes(id) ? "urged" : "movable";
  }

  const stops = lit.length > 0 ? lit : squares.filter(stateOf);
  function onKeyDown(event: KeyboardEvent, square: Square) {
    if (event.key === "Escape") {
      focus(pieces.find(({ id }) => id === selected)?.square);
      props.onSelect?.();
    }
    const next = squareAfterKey(event.key, square, layout);
    if (!next) return;
    event.preventDefault();
    focus(next);
  }

  const share = (length: number) => `${(100 * length) / extentOf(layout)}%`;
  return (
    <fieldset ref={group} class="input-squares" aria-label={text.play.board.squares}>
      {squares.map((square) => {
        const { x, y } = centreOf(square, layout);
        const state = stateOf(square);
        const isStop = stops.length > 0 ? stops.includes(square) : square === focused;
        return (
          <button
            key={square}
            type="button"
            data-square={square}
            data-state={state}
            aria-label={labelOf(square, props)}
            aria-describedby={state && `input-${state}`}
            tabIndex={isStop ? 0 : -1}
            style={{
              left: share(x - CELL / 2 + FRAME),
              top: share(y - CELL / 2 + FRAME),
              width: share(CELL),
              height: share(CELL),
            }}
            onFocus={() => setFocused(square)}
            onKeyDown={(event) => onKeyDown(event, square)}
            onClick={({ detail }) => {
              byKey.current = detail === 0 && state !== undefined;
              props.onPress(square);
            }}
          />
        );
      })}
      {STATES.map((state) => (
        <span key={state} id={`input-${state}`} hidden>
          {text.play.board.state[state]}
        </span>
      ))}
    </fieldset>
  );
}

function labelOf(square: Square, { pieces, armies, arrows, squarePowers }: SquaresProps): string {
  const piece = pieces.find((candidate) => candidate.square === square);
  const to = piece && arrows?.get(piece.id);
  const aimers = pieces.filter(({ id }) => arrows?.get(id) === square);
  return series([
    piece
      ? describePiece({ ...piece, name: series([piece.name, armies[piece.side]]) })
      : series([text.board.square({ square }), squarePowers?.[square - 1]?.name]),
    to !== undefined && text.play.board.arrowTo({ square: to }),
    ...aimers.map((aimer) => text.play.board.arrowFrom({ square: aimer.square })),
  ]);
}
