import { useRef } from "preact/hooks";
import { useDashboard } from "../context";
import { Dialog, type DialogContent } from "./Dialog";

interface Props extends DialogContent {
  /** It holds changes that were not sent. What is typed counts as one without this. */
  hasDraft?: boolean;
}

/** The dialog of the open sheet. It asks before it is dismissed with work in it. */
export function Sheet({ hasDraft, ...content }: Props) {
  const { question, ask, close, dismissProblem } = useDashboard();
  const typedIn = useRef(new Set<HTMLInputElement>());

  const noteTyping = ({ target }: Event) => {
    dismissProblem();
    if (target instanceof HTMLInputElement && target.type === "text") typedIn.current.add(target);
  };
  const dismiss = () => {
    const holdsText = [...typedIn.current].some((input) => input.value.trim() !== "");
    if (hasDraft || holdsText) ask({ ...text.referee.confirm.discard, proceed: close });
    else close();
  };
  return (
    <div onInput={noteTyping}>
      <Dialog {...content} isCovered={question !== null} onDismiss={dismiss} />
    </div>
  );
}
