import { useLayoutEffect, useState } from "preact/hooks";
import type { Command, RoomView, SeatView } from "../generated/protocol";
import { otherSide } from "../shared/armies";
import { Icon } from "../shared/Icon";
import { merge, type RoomState } from "../shared/link/state";
import { Refusal } from "../shared/refusal";
import { InstructionCard } from "../shared/seat/InstructionCard";
import { type Standing, standingOf } from "../shared/seat/standing";
import { Announcer } from "./Announcer";
import { Note } from "./Footnote";
import { type Lesson, lessonsFor, OPPONENT, TEAMMATE, YOU } from "./lessons";
import type { Preferences } from "./preferences";
import { Question } from "./Question";
import { sceneOf } from "./scene";

/** The phases that end by themselves, with the times of a real round. */
const TIMED = {
  countdown: { ms: 3000, next: "point" },
  point: { ms: 2000, next: "walk" },
} as const;

interface Progress {
  lesson: number;
  kind: Lesson["opening"] | "countdown" | "point" | "walk";
  pending?: number;
  /** When the phase began, on the page's timer. */
  since: number;
}

interface PracticeProps {
  standing: Standing;
  room: RoomView;
  preferences: Preferences;
  onDone(): void;
}

/** The state that a server would send at this point of the script. */
function scriptedState({ standing, room }: PracticeProps, lesson: Lesson, progress: Progress) {
  const { name, side } = standing;
  const { kind, pending } = progress;
  const seat = (piece: number, who: Pick<SeatView, "name" | "side">): SeatView => ({
    ...who,
    id: piece,
    piece,
    holder: "phone",
    start: null,
  });
  const instruction = lesson.choices.find(({ id }) => id === pending)?.outcome;
  const remaining_ms = kind === "countdown" ? TIMED.countdown.ms : undefined;
  return merge(
    null,
    {
      type: "state",
      room: { ...room, status: "playing", pause: null },
      seats: [
        seat(YOU, { name, side }),
        seat(TEAMMATE, { name: text.phone.practice.teammate, side }),
        seat(OPPONENT, {
          name: text.phone.practice.opponent,
          side: otherSide(side),
        }),
      ],
      position: {
        number: 0,
        size: 8,
        squares: lesson.squares,
        kings: [],
        undoable: 0,
        powers: lesson.powers,
      },
      phase: {
        kind,
        prompt: progress.lesson,
        question: lesson.opening === "orders" ? "orders" : "move",
        asked: [YOU],
        remaining_ms,
      },
      you: [
        {
          seat: YOU,
          asked: kind !== "walk",
          choices: lesson.choices,
          pending,
          instruction,
          fresh: kind === "walk",
        },
      ],
    },
    progress.since,
  );
}

function ownStanding(state: RoomState | null) {
  return state?.you[0] && standingOf(state, state.you[0]);
}

/** The lessons hold all their choices, so there is nothing to ask a server for. */
const request = () => Promise.reject(new Refusal("not_now"));

/** Two short rounds or turns on the real screens, played on this phone alone. */
export function Practice(props: PracticeProps) {
  const lessons = lessonsFor(props.room.settings.game, props.standing.side);
  const [progress, setProgress] = useState<Progress>({
    lesson: 0,
    kind: lessons[0].opening,
    since: 0,
  });
  const { kind } = progress;
  const advance = (change: Partial<Progress>) =>
    setProgress((old) => ({ ...old, ...change, since: performance.now() }));

  useLayoutEffect(() => {
    if (kind !== "countdown" && kind !== "point") return;
    const timer = setTimeout(() => advance({ kind: TIMED[kind].next }), TIMED[kind].ms);
    return () => clearTimeout(timer);
  }, [progress]);

  const lesson = lessons[progress.lesson] ?? lessons[0];
  const state = scriptedState(props, lesson, progress);
  const standing = ownStanding(state);
  if (!state || !standing) return null;

  function send(command: Command) {
    if (command.type === "hand") advance({ kind: "floor" });
    if (command.type !== "answer") return;
    advance({ kind: kind === "floor" ? "walk" : "countdown", pending: command.choice });
  }
  const isLast = progress.lesson === lessons.length - 1;
  const next = () => advance({ lesson: 1, kind: lessons[1].opening, pending: undefined });

  return (
    <div class="phone">
      <header class="badge badge-practice">
        <h1 class="badge-who">
          {text.phone.practice.title} {progress.lesson + 1}/{lessons.length}
        </h1>
        <button
          type="button"
          class="badge-button"
          aria-label={text.common.close}
          onClick={props.onDone}
        >
          <Icon name="close" />
        </button>
      </header>
      <main class="phone-stage">
        {kind === "walk" && standing.own.instruction ? (
          <>
            <InstructionCard state={state} own={standing.own} />
            <button type="button" class="button sunny big" onClick={isLast ? props.onDone : next}>
              {isLast ? text.phone.practice.done : text.phone.practice.next}
            </button>
          </>
        ) : (
          <Question
            view={{ state, standing, standings: [standing], send, request }}
            unconfirmed={[]}
          />
        )}
        <Announcer
          state={state}
          standings={[standing]}
          sceneFor={(seat) => sceneOf(state, seat, null)}
          preferences={props.preferences}
        />
      </main>
      <Note
        words={
          text.phone.practice.tips[kind === "orders" || kind === "floor" ? lesson.topic : kind]
        }
        tip
      />
    </div>
  );
}
