import { MIXES, POWERS_BY_NUMBER } from "../../../generated/powers";
import type {
  BasicPower,
  MixedPower,
  Options,
  OwnPower,
  PowerId,
} from "../../../generated/protocol";
import type { Card as WornCard } from "../../../shared/cards";
import { isolate } from "../../../shared/isolate";
import { list } from "../../../shared/wording";

export type StockPower = BasicPower | MixedPower;

export interface Card extends Omit<WornCard, "Glyph" | "Face"> {
  /** 1 to 36. The referee's own powers have none. */
  number?: number;
  /** Its rule is ours, not the designer's. */
  house?: boolean;
}

/** The 36 powers that come with the game, in the order of their numbers. */
export const STOCK_POWERS: readonly StockPower[] = POWERS_BY_NUMBER;

const HOUSE: BasicPower[] = [
  "phalanx",
  "ethereal",
  "siren",
  "activation",
  "doppelganger",
  "poison",
];

const isStock = (id: PowerId): id is StockPower => STOCK_POWERS.some((stock) => stock === id);
const isMixed = (id: StockPower): id is MixedPower => id in MIXES;

function stockCard(id: StockPower): Card {
  return {
    id,
    number: STOCK_POWERS.indexOf(id) + 1,
    ...text.powers.cards[id],
    parts: isMixed(id) ? MIXES[id] : [id],
    house: isMixed(id) || HOUSE.includes(id),
  };
}

function ownCard({ id, name, sentence, parts }: OwnPower): Card {
  const usual =
    parts.length > 0
      ? text.powers.madeOf({ names: list(parts.map((part) => text.powers.cards[part].name)) })
      : text.powers.cardOnly;
  return { id, name: isolate(name), sentence: sentence || usual, parts };
}

/** A replay file's options may hold anything that is an option's value, so each entry is checked. */
export function ownPowers({ own_powers: value }: Options): OwnPower[] {
  const entries: unknown[] = Array.isArray(value) ? value : [];
  return entries.filter((entry): entry is OwnPower => typeof entry === "object" && entry !== null);
}

/** `options` are those of the game, which hold the referee's own powers. */
export function cardOf(id: PowerId, options: Options): Card {
  if (isStock(id)) return stockCard(id);
  const own = ownPowers(options).find((power) => power.id === id);
  return ownCard(own ?? { id, name: text.powers.unknown, sentence: "", parts: [] });
}

/** The name of a power's part. In play, people know a power by `cardsInPlay`. */
export const powerName = (id: PowerId) => cardOf(id, {}).name;

/** The 36, and then the referee's own. */
export function allCards(options: Options): Card[] {
  return [...STOCK_POWERS.map(stockCard), ...ownPowers(options).map(ownCard)];
}
