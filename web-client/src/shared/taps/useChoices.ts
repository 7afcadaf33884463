import { useEffect, useState } from "preact/hooks";
import type { OwnSeat, PromptId, Square } from "../../generated/protocol";
import type { Send } from "../link/useRoom";

const ASK_AGAIN_MS = 500;

interface List extends Pick<OwnSeat, "choices" | "more_choices"> {
  /** The taps that it was asked for with. Its ids mean nothing without them. */
  after: Square[];
}

/**
 * The choices that go on from `taps`. Where the server has sent only a selection, it is asked after
 * each tap, and until it replies the list is the one before and `waiting` is set.
 */
export function useChoices(own: OwnSeat, prompt: PromptId, taps: Square[], request: Send) {
  const [replies, setReplies] = useState<Record<string, List>>({});
  let list: List = { ...own, after: [] };
  const keyOf = (after?: Square[]) => String([prompt, own.seat, after]);
  let missing: Square[] | undefined;
  while (list.more_choices && list.after.length < taps.length && !missing) {
    const after = taps.slice(0, list.after.length + 1);
    const reply = replies[keyOf(after)];
    if (reply) list = reply;
    else missing = after;
  }

  useEffect(() => {
    if (!missing) return;
    const after = missing;
    let wanted = true;
    function ask() {
      if (!wanted) return;
      request({ type: "choices", seat: own.seat, prompt, after }).then(
        (ack) => setReplies((known) => ({ ...known, [keyOf(after)]: { ...ack, after } })),
        () => setTimeout(ask, ASK_AGAIN_MS),
      );
    }
    ask();
    return () => {
      wanted = false;
    };
  }, [keyOf(missing)]);

  return { choices: list.choices ?? [], after: list.after, waiting: missing !== undefined };
}
