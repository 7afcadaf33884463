import { useEffect, useState } from "preact/hooks";
import { linkTo } from "#host";
import { explain } from "../shared/refusal";

/** Where an attempt leads, or why it does not. */
export type Outcome = { address: string } | { problem: string };

/** Attempts that lead to another page, one at a time. Each may reject with a Refusal. */
export function useWayIn(firstProblem: string | null = null) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState(firstProblem);

  // The back button may bring the page back just as it was left.
  useEffect(() => {
    const reopen = () => setBusy(false);
    addEventListener("pageshow", reopen);
    return () => removeEventListener("pageshow", reopen);
  }, []);

  async function enter(attempt: () => Promise<Outcome>) {
    if (busy) return;
    setBusy(true);
    setProblem(null);
    const outcome = await attempt().catch((error) => ({ problem: explain(error) }));
    if ("address" in outcome) {
      location.assign(linkTo(outcome.address));
    } else {
      setProblem(outcome.problem);
      setBusy(false);
    }
  }
  return { busy, problem, enter };
}
