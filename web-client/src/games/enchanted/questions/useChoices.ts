import { useEffect, useState } from "preact/hooks";
import type { OwnSeat, Square } from "../../../generated/protocol";
import type { Asking } from "../../../shared/seat/asking";

const ASK_AGAIN_MS = 500;

interface List extends Pick<OwnSeat, "choices" | "more_choices"> {
  /** The taps that it was asked for with. Its ids mean nothing without them. */
  after: Square[];
}

/**
 * The choices that go on from `taps`. Where the server has sent only a selection, it is asked after
 * each tap, and until it replies the list is the one before and `waiting` is set.
 */
export function useChoices({ phase, standing, request }: Asking, taps: Square[]) {
  const [replies, setReplies] = useState<Record<string, List>>({});
  let list: List = { ...standing.own, after: [] };
  let missing: Square[] | undefined;
  while (list.more_choices && list.after.length < taps.length && !missing) {
    const after = taps.slice(0, list.after.length + 1);
    const reply = replies[String(after)];
    if (reply) list = reply;
    else missing = after;
  }

  useEffect(() => {
    if (!missing) return;
    const after = missing;
    let wanted = true;
    function ask() {
      if (!wanted) return;
      request({ type: "choices", seat: standing.id, prompt: phase.prompt, after }).then(
        (ack) => setReplies((known) => ({ ...known, [String(after)]: { ...ack, after } })),
        () => setTimeout(ask, ASK_AGAIN_MS),
      );
    }
    ask();
    return () => {
      wanted = false;
    };
  }, [String(missing)]);

  return { choices: list.choices ?? [], after: list.after, waiting: missing !== undefined };
}
