import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Icon } from "../shared/Icon";
import { isolate } from "../shared/isolate";
import type { RoomState } from "../shared/link/state";
import type { Seats } from "../shared/link/useSeats";
import { explainToPlayer } from "../shared/refusal";
import { list } from "../shared/wording";
import { momentOf } from "./scene";

const PROBLEM_MS = 6000;

/** Why the latest tap was refused: for a few seconds, and only while it is so. */
function useProblem({ status }: Seats, state: RoomState) {
  const [problem, setProblem] = useState<{ sentence: string } | null>(null);
  const moment = useMemo(() => momentOf(state), [problem]);
  const holds =
    problem?.sentence === text.errors.offline ? status !== "online" : moment === momentOf(state);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setProblem(null), PROBLEM_MS);
    return () => clearTimeout(timer);
  }, [problem]);
  return [holds && problem?.sentence, setProblem] as const;
}

/** Whose order was shown as in and did not count, until that is closed or they give another. */
function useDropped({ dropped }: Seats, { seats, you }: RoomState) {
  const [closed, setClosed] = useState(false);
  useLayoutEffect(() => setClosed(false), [dropped.join()]);
  const names = seats.filter(({ id }) => dropped.includes(id)).map(({ name }) => isolate(name));
  const sentence =
    you.length > 1 ? text.phone.dropped.of({ names: list(names) }) : text.phone.dropped.own;
  return [!closed && names.length > 0 && sentence, () => setClosed(true)] as const;
}

/** The one piece of bad news to show, and `attempt`, which makes such news of a refusal. */
export function useToast(seats: Seats, state: RoomState) {
  const [problem, setProblem] = useProblem(seats, state);
  const [dropped, closeDropped] = useDropped(seats, state);
  const toast = [
    { sentence: problem, onClose: () => setProblem(null) },
    { sentence: dropped, onClose: closeDropped },
    { sentence: seats.notice, onClose: seats.dismissNotice },
  ].find((news): news is ToastProps => Boolean(news.sentence));

  function attempt(reply: Promise<unknown>) {
    setProblem(null);
    seats.dismissNotice();
    reply.catch((error) => setProblem({ sentence: explainToPlayer(error) }));
  }
  return { toast, attempt };
}

interface ToastProps {
  sentence: string;
  onClose(): void;
}

/** Takes the footnote's place, so that it covers nothing. */
export function Toast({ sentence, onClose }: ToastProps) {
  return (
    <div class="footnote toast">
      <p role="alert">{sentence}</p>
      <button type="button" class="badge-button" aria-label={text.common.close} onClick={onClose}>
        <Icon name="close" />
      </button>
    </div>
  );
}
