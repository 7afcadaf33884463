import { list, series } from "../shared/wording";

const MOST_NAMED = 2;

/** "Kim and Sam", or "Kim, Sam and 3 more". */
export function nameSome(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return more > 0
    ? text.watch.andMore({ names: series(names.slice(0, MOST_NAMED)), more })
    : list(names);
}
