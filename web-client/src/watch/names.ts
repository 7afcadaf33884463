import { text as common } from "../text/common";
import { text } from "../text/watch";

const MOST_NAMED = 2;

/** "Kim and Sam", or "Kim, Sam and 3 more". */
export function nameSome(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return more > 0 ? text.andMore(names.slice(0, MOST_NAMED), more) : common.list(names);
}
