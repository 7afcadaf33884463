import type { Options, PieceId, Position, PowerId, PowerList, Step } from "../generated/protocol";
import { allCards, type Card, cardOf } from "./powers/cards";

/** The value of an option that lists powers. Anything else counts as an empty list. */
export function powerList(options: Options, id: string): PowerList {
  const value = options[id];
  const entries: unknown[] = Array.isArray(value) ? value : [];
  return entries.map((entry) => (typeof entry === "string" ? (entry as PowerId) : null));
}

/** The powers that are dealt at random or drafted. An empty pool means all. */
export function poolOf(options: Options): Card[] {
  const pool = powerList(options, "pool");
  return allCards(options).filter(({ id }) => pool.length === 0 || pool.includes(id));
}

/** From square 1 to 32, where powers go by or on the squares. Otherwise empty. */
export function powersBySquare(options: Options): Card[] {
  const onSquares = options.powers_on_squares === true;
  if (!onSquares && options.deal !== "by_square") return [];
  const cards = allCards(options);
  const order = onSquares ? powerList(options, "square_order") : [];
  return cards
    .slice(0, 32)
    .map((usual, index) => cards.find(({ id }) => id === order[index]) ?? usual);
}

/** Where a piece stood before a step. */
function originOf(piece: PieceId, position: Position, step: Step | null): number {
  const left = step?.events.find(
    (event) => event.piece === piece && (event.kind === "go" || event.kind === "out"),
  );
  if (left?.kind === "go") return left.from ?? 0;
  return left?.kind === "out" ? left.square : (position.squares[piece] ?? 0);
}

/** Gives the card of a power that `owner` acts with. */
export type CardInPlay = (power: PowerId, owner: PieceId | undefined) => Card;

/**
 * Choices and events name the part of a power that acts, but people know the card that its owner
 * wears. For an event, give its `step`, which `position` follows. A borrowed part keeps its name.
 */
export function cardsInPlay(position: Position, options: Options, step: Step | null): CardInPlay {
  const { powers, square_powers: squares } = position;
  return (power, owner = -1) => {
    const id = squares ? squares[originOf(owner, position, step) - 1] : powers?.[owner];
    const worn = id ? cardOf(id, options) : undefined;
    return worn?.parts.some((part) => part === power) ? worn : cardOf(power, options);
  };
}
