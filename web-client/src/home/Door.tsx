import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Alert } from "../shared/Alert";
import { type Outcome, useWayIn } from "./useWayIn";

interface DoorProps {
  title: string;
  /** May reject with a Refusal. */
  onSubmit(): Promise<Outcome>;
  /** What is wrong before anything was submitted. */
  firstProblem?: string | null;
  children: ComponentChildren;
}

/** A form that leads to another page. A double tap submits it once. */
export function Door({ title, onSubmit, firstProblem, children }: DoorProps) {
  const { busy, problem, enter } = useWayIn(firstProblem);
  const form = useRef<HTMLFormElement>(null);

  // On a small screen, the sentence is below the fold.
  useEffect(() => {
    if (problem) form.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [problem]);

  function submit(event: Event) {
    event.preventDefault();
    enter(onSubmit);
  }

  return (
    <form ref={form} class="card door" aria-label={title} aria-busy={busy} onSubmit={submit}>
      <h2>{title}</h2>
      {children}
      <Alert sentence={problem} />
    </form>
  );
}
