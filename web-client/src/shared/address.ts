// What a page reads from its own address.

export const CODE_LENGTH = 5;

/** A room's code as the server spells it: capitals, with no spaces or dashes. */
export const tidyCode = (typed: string) => typed.toUpperCase().replace(/%20|[^A-Z]/g, "");

/** The CODE of /CODE, /CODE/watch and the like. */
export const codeInAddress = () => tidyCode(location.pathname.split("/")[1] ?? "");

/** Reads `#name=value`, and wipes it from the address bar, where others could see or copy it. */
export function takeFromFragment(name: string): string | null {
  const value = new URLSearchParams(location.hash.slice(1)).get(name);
  if (value !== null) history.replaceState(history.state, "", location.pathname + location.search);
  return value;
}
