import { useLayoutEffect, useState } from "preact/hooks";
import { seatOf } from "../../generated/games/seat";
import type { Command, OwnSeat } from "../../generated/protocol";
import { Alert } from "../Alert";
import type { SeatAnswer } from "../link/answers";
import type { RoomState } from "../link/state";
import type { Send } from "../link/useRoom";
import { explainToPlayer } from "../refusal";
import type { Asking } from "./asking";
import { HiddenOrder } from "./HiddenOrder";
import { Hands, Ready, SoleChoice } from "./OpenQuestions";
import { Placard } from "./Placard";
import { Pointing } from "./Pointing";
import { standingOf } from "./standing";

export interface SeatQuestionProps {
  state: RoomState;
  own: OwnSeat;
  unconfirmed: readonly SeatAnswer[];
  send: Send;
  /** For a page that shows refusals itself. Otherwise they show under the question. */
  act?(command: Command): void;
}

function Question({ asking }: { asking: Asking }) {
  const own = seatOf(asking.state.room.settings.game).question?.(asking);
  if (own) return <>{own}</>;
  switch (asking.phase.kind) {
    case "ready":
      return <Ready asking={asking} />;
    case "hands":
      return <Hands asking={asking} />;
    case "orders":
    case "countdown":
      return <HiddenOrder asking={asking} />;
    case "point":
      return <Pointing standing={asking.standing} />;
    default:
      if (asking.sending) return <Placard icon="wait" lead={text.seat.sending} />;
      return <SoleChoice asking={asking} />;
  }
}

/**
 * Whatever one held seat is asked now, or nothing unless it is `asked`. It fills a flex column, or a
 * box with a height of 320 px or more (460 px with a board).
 */
export function SeatQuestion({ state, own, unconfirmed, send, act }: SeatQuestionProps) {
  const [problem, setProblem] = useState<{ topic: string; sentence: string } | null>(null);
  const { phase } = state;
  // A link that is back brings the room anew.
  useLayoutEffect(() => setProblem(null), [state.room]);
  const standing = standingOf(state, own);
  if (!phase || !standing || !own.asked) return null;

  const topic = `${own.seat}/${phase.prompt}`;
  function actOrAlert(command: Command) {
    setProblem(null);
    send(command).catch((error) => setProblem({ topic, sentence: explainToPlayer(error) }));
  }
  const asking: Asking = {
    state,
    phase,
    standing,
    sending: unconfirmed.some(({ seat, prompt }) => seat === own.seat && prompt === phase.prompt),
    act: act ?? actOrAlert,
    request: send,
  };
  return (
    <div class="question">
      <Question key={topic} asking={asking} />
      {problem?.topic === topic && <Alert sentence={problem.sentence} />}
    </div>
  );
}
