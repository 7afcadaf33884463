import { textWidth } from "../../shared/text-width";

/** The sheets' black type is this much wider, at most, than the bold that is measured. */
const BLACK = 1.12;

/** The usual font size, or a smaller one at which each of the lines fits in `room`. */
export function typeSize(usual: number, room: number, lines: string[]): number {
  return Math.min(usual, ...lines.map((line) => room / (BLACK * textWidth(line))));
}
