import type { Options, Side } from "../generated/protocol";
import { isolate } from "./isolate";

export const ARMIES = ["trolls_fairies", "dwarves_goblins", "dragons_knights"] as const;

/** A side's name under the theme of a game's options. Without a theme it is the side's colour. */
export function armyName(side: Side, options: Options): string {
  const { theme } = options;
  if (theme === "own")
    return isolate(String(options[`${side}_name`] ?? "")) || text.common.side[side];
  const themed = ARMIES.find((id) => id === theme);
  return (themed ? text.common.armies[themed] : text.common.side)[side];
}

export function armyNames(options: Options): Record<Side, string> {
  return { red: armyName("red", options), white: armyName("white", options) };
}
