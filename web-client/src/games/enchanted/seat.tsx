import type { Asking } from "../../shared/seat/asking";
import type { Description } from "../description";
import { DraftPick, SecretPlacing } from "./questions/SetUp";
import { TapAction } from "./questions/TapAction";

function question(asking: Asking) {
  const { phase, standing, sending } = asking;
  if (phase.kind === "placing") return <SecretPlacing asking={asking} />;
  if (sending || (phase.kind !== "floor" && phase.kind !== "choose")) return null;
  if (phase.question === "pick") return <DraftPick asking={asking} />;
  return standing.own.choices?.some(({ taps }) => taps) && <TapAction asking={asking} />;
}

export default {
  question,
} satisfies Description["seat"];
