import type { Options, Side } from "../generated/protocol";
import { text } from "../text/common";
import { isolate } from "./isolate";

/** A side's name under the theme of a game's options. Without a theme it is the side's colour. */
export function armyName(side: Side, options: Options): string {
  const { theme } = options;
  if (theme === "own") return isolate(String(options[`${side}_name`] ?? "")) || text.side[side];
  const themed = Object.entries(text.armies).find(([id]) => id === theme);
  return (themed?.[1] ?? text.side)[side];
}

export function armyNames(options: Options): Record<Side, string> {
  return { red: armyName("red", options), white: armyName("white", options) };
}
