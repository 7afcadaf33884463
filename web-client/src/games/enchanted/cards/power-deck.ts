import type { Options, PowerId, SeatView, Side, Square } from "../../../generated/protocol";
import { startersOf } from "../../../referee/seats/status";
import { SIDES } from "../../../shared/armies";
import { allCards, type Card, cardOf } from "./cards";
import { poolOf, powerList } from "./lists";

/** A card that someone of a side wears, or that lies on a square. */
export type DeckCard = { card: Card } & ({ side: Side; wearer?: string } | { square: Square });

/**
 * Every card that a game with these options can need. Both sides may be dealt the same power.
 * `bySquare` and `fullSide` are as the server tells them.
 */
export function powerDeck(
  options: Options,
  seats: readonly SeatView[] = [],
  bySquare: PowerId[] = [],
  fullSide = 0,
): DeckCard[] {
  const laid = bySquare.map((id) => cardOf(id, options));
  if (options.powers_on_squares === true) {
    return laid.map((card, index) => ({ card, square: index + 1 }));
  }
  return SIDES.flatMap((side) => {
    if (options.deal === "preset") return assignedCards(side, options, seats);
    const atHome = side === "red" ? laid.slice(0, fullSide) : laid.slice(-fullSide);
    return (laid.length > 0 ? atHome : poolOf(options)).map((card) => ({ card, side }));
  });
}

/** The cards that the referee gave out, and the rest of the pool if a place is left to chance. */
function assignedCards(side: Side, options: Options, seats: readonly SeatView[]): DeckCard[] {
  const line = startersOf(seats, side);
  const ids = powerList(options, `${side}_powers`);
  const cards = allCards(options);
  const given = ids.flatMap((id, place) => {
    const card = cards.find((candidate) => candidate.id === id);
    return card ? [{ card, side, wearer: line[place]?.name }] : [];
  });
  const hasGap = given.length < Math.max(1, ids.length, line.length);
  const spare = hasGap ? poolOf(options).filter(({ id }) => !ids.includes(id)) : [];
  return [...given, ...spare.map((card) => ({ card, side }))];
}
