import { byGame } from "../generated/games/pieces";
import type { Options, Side } from "../generated/protocol";

export const SIDES: Side[] = ["red", "white"];

export const otherSide = (side: Side): Side => (side === "red" ? "white" : "red");

/** A side's name under a game's options: its colour, unless the game calls it otherwise. */
export function armyName(side: Side, options: Options): string {
  const names = Object.values(byGame()).map((game) => game.armyName?.(side, options));
  return names.find(Boolean) ?? text.common.side[side];
}

export function armyNames(options: Options): Record<Side, string> {
  return { red: armyName("red", options), white: armyName("white", options) };
}
