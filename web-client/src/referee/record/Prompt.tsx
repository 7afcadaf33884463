import type { ComponentChildren } from "preact";
import type { Recorder } from "./useRecorder";

interface Props {
  recorder: Recorder;
  /** Stands beside the words. */
  children?: ComponentChildren;
}

/** The call, and what to do on the board or why that did not work. */
export function Prompt({ recorder: { call, input, problem }, children }: Props) {
  const warns = problem !== null || input?.warns;
  const isCounting = call?.tone === "count";
  return (
    <div class={`card record-prompt record-prompt-${warns ? "warning" : call?.tone}`}>
      <div aria-live="polite">
        <h2 class={warns || isCounting ? "visually-hidden" : undefined}>{call?.headline}</h2>
        <p>{problem ?? input?.hint ?? call?.detail}</p>
      </div>
      {children}
    </div>
  );
}
