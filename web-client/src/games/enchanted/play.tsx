import type { Position } from "../../generated/protocol";
import type { Description } from "../description";
import { CaptainsDraft } from "./questions/CaptainsDraft";
import { Trail } from "./questions/Trail";
import { wordHint, wordVariant } from "./questions/tap-words";
import { FEW_TURNS } from "./scenes/turns";
import "./play.css";

/** Warns that the game is about to end for want of a capture. */
function TurnsLeft({ position }: { position: Position }) {
  const { turns_left: turns } = position;
  if (turns === undefined || turns > FEW_TURNS || position.setting_up) return null;
  return <p class="play-turns-left">{text.phone.tips.turnsLeft({ turns })}</p>;
}

export default {
  Gauge: TurnsLeft,
  Draft: CaptainsDraft,
  Preview: Trail,
  tapHint: wordHint,
  variant: wordVariant,
} satisfies Description["play"];
