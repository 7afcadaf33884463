import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { saveRoom } from "#host";
import type { RoomView } from "../generated/protocol";
import { Alert } from "./Alert";
import { download } from "./download";
import { explain } from "./refusal";
import { recallRoom } from "./storage";

interface Props {
  room: RoomView;
  class: string;
  /** Goes before the label. */
  children?: ComponentChildren;
}

/** Nothing where the host makes no such files. */
export function SaveRoom({ room: { code, settings }, class: look, children }: Props) {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  function save() {
    setBusy(true);
    setProblem(null);
    saveRoom?.(code, recallRoom(code).tokens)
      .then((file) => download(`${settings.name || code}.livingboard`, file, "application/jsonl"))
      .catch((error) => setProblem(explain(error)))
      .finally(() => setBusy(false));
  }
  return saveRoom ? (
    <>
      <button type="button" class={look} disabled={isBusy} onClick={save}>
        {children}
        <span>{text.savedRoom.save}</span>
      </button>
      <Alert sentence={problem} />
    </>
  ) : null;
}
