import type { Phase } from "../../generated/protocol";
import type { Input } from "../../shared/input/input";
import { useDashboard } from "../context";
import { Freeze } from "../live/LiveBar";
import { Bar, Lead } from "../parts/Bar";
import { InputActions } from "./InputActions";

/** The bar of a phase that is recorded. A round takes two presses of its lead button. */
export function RecordBar({ phase, input }: { phase: Phase; input: Input | null }) {
  const { act } = useDashboard();
  // Skipping would throw away the turn that is being tapped.
  const isInTurn = phase.kind !== "point" && input?.actions?.some(Boolean);
  return (
    <Bar>
      <Freeze />
      <InputActions input={input} />
      {!isInTurn && (
        <Lead
          {...leadOf(phase, input)}
          disabled={phase.kind === "countdown"}
          onPress={() => act({ type: "skip" })}
        />
      )}
    </Bar>
  );
}

function leadOf({ kind, overtime }: Phase, input: Input | null) {
  const count = input?.gestures?.arrows?.size ?? 0;
  if (kind === "point") {
    const detail = text.record.bar.arrows({ count });
    return { glyph: "check", label: text.record.bar.settle, detail } as const;
  }
  if (kind === "walk") return { glyph: "next", label: text.record.bar.walked } as const;
  const isThinking = (kind === "orders" && !overtime) || kind === "countdown";
  const label = isThinking ? text.record.bar.count : text.live.bar.skip;
  return { glyph: "next", label, detail: text.live.bar.effect[kind], weight: "quiet" } as const;
}
