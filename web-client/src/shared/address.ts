// What a page reads from its own address, or from one that was pasted.

import { addressOfPage, linkTo } from "#host";

export const CODE_LENGTH = 5;

/** What follows the host of a link, up to the next slash. */
const FIRST_SEGMENT = /[^/\s]\/([^/?#\s]+)/;

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A room's code as the server spells it, from a code or a link in any case or width of letters. */
export function tidyCode(typed: string): string {
  const plain = typed.normalize("NFKC");
  const code = unescaped(FIRST_SEGMENT.exec(plain)?.[1] ?? plain).normalize("NFKC");
  return code.toUpperCase().replace(/[^A-Z]/g, "");
}

/** The CODE of /CODE, /CODE/watch and the like. */
export const codeInAddress = () => tidyCode(addressOfPage().pathname.split("/")[1] ?? "");

/** Reads `#name=value`. Values are letters and digits: a chat may have added a `.` or a `)`. */
export function readFragment(name: string): string | null {
  const value = new URLSearchParams(addressOfPage().hash.slice(1)).get(name);
  return value?.replace(/\W+$/, "") ?? null;
}

/** Sets what follows the page's path, such as `#step=3`, and loads nothing. */
export function rewriteAddress(rest: string): void {
  history.replaceState(history.state, "", linkTo(addressOfPage().pathname + rest));
}

/** As `readFragment`, and wipes it from the address bar, where others could see it. */
export function takeFromFragment(name: string): string | null {
  const value = readFragment(name);
  if (value !== null) rewriteAddress(addressOfPage().search);
  return value;
}
