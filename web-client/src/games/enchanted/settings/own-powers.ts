// Changes to the referee's own powers, which the other lists of powers must follow.

import { STOCK_NAMES } from "../../../generated/power-names";
import type { Options, OwnPower, OwnPowerId } from "../../../generated/protocol";
import { ownPowers } from "../cards/cards";
import { powerList } from "../cards/lists";

export const OWN_IDS = Array.from({ length: 12 }, (_, index) => `own_${index + 1}` as OwnPowerId);

export function freeId(powers: readonly OwnPower[]): OwnPowerId | undefined {
  return OWN_IDS.find((id) => !powers.some((power) => power.id === id));
}

export const LONGEST_NAME = 20;

const asRead = (name: string) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Cf}]/gu, "");

/** Whether a player could mistake it for the name of a stock power, or of one of `others`. */
export function isNameTaken(name: string, others: readonly OwnPower[]): boolean {
  const names = [...STOCK_NAMES, ...others.map((other) => other.name)];
  return names.map(asRead).includes(asRead(name));
}

/** The options that change with it. A new power joins a narrowed pool: it was made to be played. */
export function withPower(options: Options, power: OwnPower): Options {
  const known = ownPowers(options);
  if (known.some(({ id }) => id === power.id)) {
    return { own_powers: known.map((other) => (other.id === power.id ? power : other)) };
  }
  const pool = powerList(options, "pool");
  return { own_powers: [...known, power], pool: pool.length > 0 ? [...pool, power.id] : [] };
}

/** The options that change with it, so that none still names the power. */
export function withoutPower(options: Options, gone: OwnPowerId): Options {
  const gapped = (list: string) => powerList(options, list).map((id) => (id === gone ? null : id));
  return {
    own_powers: ownPowers(options).filter(({ id }) => id !== gone),
    pool: gapped("pool").filter(Boolean),
    red_powers: gapped("red_powers"),
    white_powers: gapped("white_powers"),
    square_order: gapped("square_order"),
  };
}
