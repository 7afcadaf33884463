import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { AckMessage, Command } from "../generated/protocol";
import type { RoomState } from "../shared/link/state";
import type { Room } from "../shared/link/useRoom";
import { Refusal } from "../shared/refusal";
import type { Controls, Question, SheetRequest } from "./context";
import { quoted } from "./quoted";
import { explainToReferee } from "./refusals";

type Reply = Promise<AckMessage | null>;

/** What lies over the dashboard, the way out for commands, and why the last one was refused. */
export function useControls({ send, status }: Room, state: RoomState): Controls {
  const [sheet, setSheet] = useState<SheetRequest | null>(null);
  const [question, setQuestion] = useState<Question | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const unanswered = useRef<{ key: string; reply: Reply }>();
  const shown = useRef(state);
  shown.current = state;

  const dismissProblem = () => setProblem(null);
  const isCovered = sheet !== null || question !== null;
  const circumstances = JSON.stringify([state.room, state.seats, state.phase?.prompt]);
  useLayoutEffect(dismissProblem, [status === "online", isCovered || circumstances]);

  const ask = (asked: Question | null) => {
    dismissProblem();
    setQuestion(asked);
  };
  const open = (request: SheetRequest | null) => {
    ask(null);
    setSheet(request);
  };
  const refuse = (error: unknown, command: Command) => {
    // The screen shows what came first. Only a sheet hides that, and stays open without a reason.
    const isLate = error instanceof Refusal && error.code === "stale_prompt";
    if (isCovered || !isLate) setProblem(explainToReferee(error, command));
    return null;
  };
  const act = (command: Command): Reply => {
    const key = JSON.stringify(command);
    if (unanswered.current?.key === key) return unanswered.current.reply;
    dismissProblem();
    const reply: Reply = send(quoted(command, shown.current))
      .catch((error) => refuse(error, command))
      .finally(() => {
        if (unanswered.current?.reply === reply) unanswered.current = undefined;
      });
    unanswered.current = { key, reply };
    return reply;
  };
  const actAndClose = async (command: Command) => {
    const ack = await act(command);
    if (ack) setSheet((current) => (current === sheet ? null : current));
    return ack;
  };
  const answered = (done: Question) =>
    setQuestion((current) => (current === done ? null : current));

  return {
    latest: () => shown.current,
    act,
    actAndClose,
    problem,
    dismissProblem,
    sheet,
    open,
    close: () => open(null),
    question,
    ask,
    answered,
  };
}
