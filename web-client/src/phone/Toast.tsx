import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../shared/Icon";
import { explain } from "../shared/refusal";
import { text as common } from "../text/common";

const PROBLEM_MS = 6000;

/** Why the latest tap was refused, for a few seconds. */
export function useProblem() {
  const [problem, setProblem] = useState<{ sentence: string } | null>(null);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setProblem(null), PROBLEM_MS);
    return () => clearTimeout(timer);
  }, [problem]);
  function attempt(reply: Promise<unknown>) {
    setProblem(null);
    return reply.catch((error) => setProblem({ sentence: explain(error) }));
  }
  return { sentence: problem?.sentence, attempt, dismiss: () => setProblem(null) };
}

/** Lies over the foot of the page, so that it moves no key. */
export function Toast({ sentence, onClose }: { sentence: string; onClose(): void }) {
  return (
    <div class="problem toast">
      <p role="alert">{sentence}</p>
      <button type="button" class="badge-button" aria-label={common.close} onClick={onClose}>
        <Icon name="close" />
      </button>
    </div>
  );
}
