import type { Options, Side } from "../../generated/protocol";
import { isolate } from "../../shared/isolate";
import type { Description } from "../description";
import { cardOf } from "./cards/cards";
import { PowerCard } from "./cards/PowerCard";
import { PowerGlyph } from "./cards/PowerIcon";

export const ARMIES = ["trolls_fairies", "dwarves_goblins", "dragons_knights"] as const;

function armyName(side: Side, options: Options): string | undefined {
  if (options.theme === "own") return isolate(String(options[`${side}_name`] ?? ""));
  const themed = ARMIES.find((id) => id === options.theme);
  return themed && text.common.armies[themed][side];
}

export default {
  cardOf: (id, options) => ({ ...cardOf(id, options), Glyph: PowerGlyph, Face: PowerCard }),
  armyName,
} satisfies Description["pieces"];
