import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Alert } from "../shared/Alert";
import { explain } from "../shared/refusal";

/** Where a form leads, or why it does not. */
export type Outcome = { address: string } | { problem: string };

interface DoorProps {
  title: string;
  /** May reject with a Refusal. */
  onSubmit(): Promise<Outcome>;
  /** What is wrong before anything was submitted. */
  firstProblem?: string | null;
  children: ComponentChildren;
}

/** A form that leads to another page. A double tap submits it once. */
export function Door({ title, onSubmit, firstProblem = null, children }: DoorProps) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState(firstProblem);
  const form = useRef<HTMLFormElement>(null);

  // On a small screen, the sentence is below the fold.
  useEffect(() => {
    if (problem) form.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [problem]);

  // The back button may bring the page back just as it was left.
  useEffect(() => {
    const reopen = () => setBusy(false);
    addEventListener("pageshow", reopen);
    return () => removeEventListener("pageshow", reopen);
  }, []);

  async function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setProblem(null);
    const outcome = await onSubmit().catch((error) => ({ problem: explain(error) }));
    if ("address" in outcome) {
      location.assign(outcome.address);
    } else {
      setProblem(outcome.problem);
      setBusy(false);
    }
  }

  return (
    <form ref={form} class="card door" aria-label={title} aria-busy={busy} onSubmit={submit}>
      <h2>{title}</h2>
      {children}
      <Alert sentence={problem} />
    </form>
  );
}
