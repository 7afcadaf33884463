import type { Options, SeatView, Side, Square } from "../generated/protocol";
import { allCards, type Card } from "../shared/powers/cards";
import { poolOf, powerList, powersBySquare } from "../shared/powers-in-play";

/** A card that someone of a side wears, or that lies on a square. */
export type DeckCard = { card: Card } & ({ side: Side; wearer?: string } | { square: Square });

const SIDES: Side[] = ["red", "white"];
const FULL_SIDE = 12;

/** Every card that a game with these options can need. Both sides may be dealt the same power. */
export function powerDeck(options: Options, seats: readonly SeatView[] = []): DeckCard[] {
  if (options.powers_on_squares === true) {
    return powersBySquare(options).map((card, index) => ({ card, square: index + 1 }));
  }
  return SIDES.flatMap((side) => {
    if (options.deal === "preset") return assignedCards(side, options, seats);
    return dealtCards(side, options).map((card) => ({ card, side }));
  });
}

function dealtCards(side: Side, options: Options): Card[] {
  if (options.deal !== "by_square") return poolOf(options);
  const cards = powersBySquare(options);
  return side === "red" ? cards.slice(0, FULL_SIDE) : cards.slice(-FULL_SIDE);
}

/** The cards that the referee gave out, and the rest of the pool if a place is left to chance. */
function assignedCards(side: Side, options: Options, seats: readonly SeatView[]): DeckCard[] {
  const fromHome = ({ start }: SeatView) => (side === "red" ? 1 : -1) * (start ?? 0);
  const line = seats
    .filter((seat) => seat.side === side && seat.start !== null)
    .sort((a, b) => fromHome(a) - fromHome(b));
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
