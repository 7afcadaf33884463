import { useLayoutEffect } from "preact/hooks";
import { isBeingRecorded } from "../shared/link/state";
import { sayInstruction } from "../shared/seat/instruction";
import { hasAnswered } from "../shared/seat/standing";
import { load, save } from "../shared/storage";
import { firstTimeTips, standingTip } from "./tips";
import type { SeatedView } from "./view";

/** For each tip, the prompt during which this browser first showed it. */
type TipsShown = Record<string, string>;

function useTip({ state, standing, scene }: SeatedView): string | null {
  const prompt = `${state.room.code}/${state.phase?.prompt}`;
  const always = standingTip(state, standing, scene);
  const shown = load<TipsShown>("tips", {});
  const deciding = scene === "question" && !hasAnswered(state.phase, standing.own);
  const candidates = deciding && !always ? firstTimeTips(state, standing) : [];
  const [first, words] = candidates.find(([id]) => (shown[id] ?? prompt) === prompt) ?? [];

  useLayoutEffect(() => {
    if (first) save("tips", { ...shown, [first]: prompt });
  }, [first, prompt]);

  return always ?? (words || null);
}

export function Note({ words, tip }: { words: string; tip?: boolean }) {
  return <p class={tip ? "footnote footnote-tip" : "footnote"}>{words}</p>;
}

/** The line under a game in play: a rule, or else the seat's last instruction. */
export function Footnote({ view }: { view: SeatedView }) {
  const tip = useTip(view);
  if (view.scene === "question" && isBeingRecorded(view.state.phase)) {
    return <Note words={text.phone.holdStill} tip />;
  }
  if (tip) return <Note words={tip} tip />;
  const superseded = view.scene === "instruction" || view.state.phase?.kind === "point";
  return superseded ? null : <LastInstruction state={view.state} standing={view.standing} />;
}

export function LastInstruction({ state, standing }: Pick<SeatedView, "state" | "standing">) {
  const sentence = sayInstruction(state, standing.own);
  return sentence ? <Note words={text.phone.lastInstruction({ sentence })} /> : null;
}
