// A player with no name is called by the number on their bib.

import type { SeatView } from "../generated/protocol";

export const bibName = (number: number) => `#${number}`;

/** Those that these seats wear, in rising order. */
export function bibNumbers(seats: readonly SeatView[]): number[] {
  const numbers = seats.flatMap(({ name }) => (/^#\d+$/.test(name) ? Number(name.slice(1)) : []));
  return numbers.sort((a, b) => a - b);
}
