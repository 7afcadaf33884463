import type { Options, PowerId, PowerList } from "../../../generated/protocol";
import { allCards, type Card } from "./cards";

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
