import type { BoardSize } from "../generated/protocol";
import { isolate } from "../shared/isolate";

export type Unit = "m" | "ft";

/** The sides of a square that make sense, and the room to leave around the board. */
export const UNITS = {
  m: { suggested: 1.5, least: 0.5, most: 5, border: 1 },
  ft: { suggested: 5, least: 2, most: 16, border: 3 },
};

export interface Floor {
  size: BoardSize;
  unit: Unit;
  /** The side of one square. */
  square: number;
}

/** Takes a decimal point or comma. Null if it is no length that people could play on. */
export function parseSide(typed: string, unit: Unit): number | null {
  const side = Number(typed.replace(",", ".").replace(unit, ""));
  return side >= UNITS[unit].least && side <= UNITS[unit].most ? side : null;
}

export function measure({ size, unit, square }: Floor) {
  const side = size * square;
  return {
    side,
    diagonal: side * Math.SQRT2,
    space: side + 2 * UNITS[unit].border,
    tape: Math.ceil(2 * (size + 1) * side - 1e-9),
  };
}

export function wordNumber(value: number): string {
  return value.toLocaleString(`${text.language}-u-nu-latn`, { maximumFractionDigits: 2 });
}

/** To the centimetre, or in feet and inches as a tape measure shows them. */
export function wordLength(length: number, unit: Unit): string {
  if (unit === "m") {
    return isolate(`${wordNumber(length)} m`);
  }
  const inches = Math.round(length * 12);
  return isolate(`${Math.floor(inches / 12)}′${inches % 12 ? ` ${inches % 12}″` : ""}`);
}
