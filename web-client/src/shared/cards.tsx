import type { JSX } from "preact";
import { byGame } from "../generated/games/pieces";
import type {
  BasicPower,
  Options,
  PieceId,
  Position,
  PowerId,
  Side,
  Step,
} from "../generated/protocol";

/** The power that a piece wears, as the game that has it describes and draws it. */
export interface Card {
  id: PowerId;
  name: string;
  sentence: string;
  /** The basic powers that it has. None if it is only a card. */
  parts: readonly BasicPower[];
  /** Its icon inside an SVG: around the origin, `size` wide, in the CSS `color`. */
  Glyph(props: { power: PowerId; size: number }): JSX.Element;
  Face(props: { card: Card; side: Side }): JSX.Element;
}

export function cardOf(id: PowerId, options: Options): Card | undefined {
  const cards = Object.values(byGame()).map((game) => game.cardOf?.(id, options));
  return cards.find(Boolean);
}

/** Decoration in the colour and size of the text around it. Words must carry the meaning. */
export function CardIcon({ card }: { card: Pick<Card, "id" | "Glyph"> }) {
  return (
    <svg class="icon" viewBox="-12 -12 24 24" aria-hidden="true">
      <card.Glyph power={card.id} size={24} />
    </svg>
  );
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
export type CardInPlay = (power: PowerId, owner: PieceId | undefined) => Card | undefined;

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
