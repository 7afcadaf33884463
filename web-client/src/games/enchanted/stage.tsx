import type { Position } from "../../generated/protocol";
import type { Description } from "../description";
import { SetUp } from "./scenes/SetUp";
import { Spotlight } from "./scenes/Spotlight";
import { FEW_TURNS } from "./scenes/turns";

import "./stage.css";

/** How long the game lasts unless someone captures. */
function TurnsLeft({ position }: { position: Position }) {
  const { turns_left: turns } = position;
  if (turns === undefined || position.result || position.setting_up) {
    return null;
  }
  return (
    <p class={turns <= FEW_TURNS ? "turns-left turns-few" : "turns-left"}>
      <b>{turns}</b> {text.stage.turnsLeft({ turns })}
    </p>
  );
}

export default {
  Gauge: TurnsLeft,
  Spotlight,
  SetUp,
  tallies: [{ of: "jumps", label: text.stage.captures, award: text.watch.result.mostCaptures }],
} satisfies Description["stage"];
