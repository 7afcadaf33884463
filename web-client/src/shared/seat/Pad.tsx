import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Choice, Square } from "../../generated/protocol";
import { armyNames } from "../armies";
import { whoIs } from "../board/describe";
import { piecesIn } from "../board/pieces";
import { Icon } from "../Icon";
import type { RoomState } from "../link/state";
import { Pose } from "../Pose";
import { SideMark } from "../SideMark";
import { sentences } from "../wording";
import { Aloud } from "./Aloud";
import type { Asking } from "./asking";
import { Figure } from "./Figure";
import { isOnFloor } from "./instruction";
import { type Key, nextKeys, restingChoice } from "./keys";
import { namesOf } from "./names";

export function questionTitle({ question }: Asking["phase"]): string {
  return (question && text.seat.question[question]) || text.seat.choose;
}

interface KeyProps {
  padKey: Key;
  state: RoomState;
  wide: boolean;
  onTap(key: Key): void;
}

function PadKey({ padKey, state, wide, onTap }: KeyProps) {
  const { kind, square, direction, other, completes } = padKey;
  const who = other === undefined ? text.seat.someone : namesOf(state.seats)(other);
  const occupant = piecesIn(state).find((piece) => piece.square === square);
  const warning = completes?.last_chance && text.seat.farRow;
  const caption = warning || (kind !== "step" && text.seat.caption[kind]({ who }));
  return (
    <button
      type="button"
      class={`button pad-key pad-${kind} pad-${direction}`}
      onClick={() => onTap(padKey)}
    >
      <span class="visually-hidden">
        {sentences([
          text.seat.choice[kind]({ square, direction: text.common.direction[direction], who }),
          occupant &&
            occupant.id !== other &&
            whoIs(occupant, armyNames(state.room.settings.options)),
          warning,
        ])}
      </span>
      <Figure value={square} arrow={direction} around={kind === "jump"} wide={wide} />
      {caption && (
        <span class={warning ? "pad-caption pad-warning" : "pad-caption"} aria-hidden="true">
          {caption}
        </span>
      )}
    </button>
  );
}

/** The keys that are in use, by row from the top: jumps lie further out than steps. */
function rowsOf(keys: Key[], heading: "forward" | "back"): Key[][] {
  const ahead = keys.filter(({ direction }) => direction.startsWith(heading));
  const near = ahead.filter(({ kind }) => kind !== "jump");
  const far = ahead.filter(({ kind }) => kind === "jump");
  return (heading === "forward" ? [far, near] : [near, far]).filter((row) => row.length > 0);
}

function Gap({ row: [key, second] }: { row: Key[] }) {
  if (!key || second || key.kind === "jump") return null;
  return <span class={key.direction.endsWith("left") ? "pad-gap pad-gap-right" : "pad-gap"} />;
}

interface PadProps {
  asking: Asking;
  /** Replaces the question's own title. */
  heading?: ComponentChildren;
  onChoose(choice: Choice): void;
}

/** The squares that a seat may pick, laid out around it the way that its person faces. */
export function Pad({ asking, heading, onChoose }: PadProps) {
  const { state, phase, standing } = asking;
  const [taps, setTaps] = useState<Square[]>([]);
  const choices = standing.own.choices ?? [];
  const layout = { size: state.position?.size ?? state.room.size, facing: standing.side };
  const keys = nextKeys(choices, taps, standing.square, layout);
  const [forward, back] = [rowsOf(keys, "forward"), rowsOf(keys, "back")];
  const rowCount = forward.length + back.length;

  const tap = (key: Key) =>
    key.completes ? onChoose(key.completes) : setTaps([...taps, key.square]);
  const drawRow = (row: Key[]) => (
    <div class="pad-row">
      {row.map((key) => (
        <PadKey key={key.square} padKey={key} state={state} wide={rowCount > 1} onTap={tap} />
      ))}
      <Gap row={row} />
    </div>
  );

  return (
    <>
      {heading ?? (
        <h2 class="question-title">
          {taps.length > 0 ? text.seat.keepJumping : questionTitle(phase)}
        </h2>
      )}
      <Aloud words={taps.length > 0 && text.seat.keepJumping} />
      <div class="pad" data-rows={rowCount}>
        {forward.map(drawRow)}
        {taps.length > 0 ? (
          <button
            type="button"
            class="button pad-centre"
            onClick={() => setTaps(taps.slice(0, -1))}
          >
            <Icon name="back" />
            {text.common.back}
          </button>
        ) : (
          <Centre asking={asking} onChoose={onChoose} />
        )}
        {back.map(drawRow)}
      </div>
    </>
  );
}

/** The seat's own square: a key if it may do nothing, and otherwise a landmark. */
function Centre({ asking: { state, phase, standing }, onChoose }: PadProps) {
  const resting = restingChoice(standing.own.choices ?? []);
  const mark = <SideMark side={standing.side} king={standing.king} />;
  if (!resting) {
    return (
      <p class="pad-centre" aria-hidden="true">
        {mark} {standing.square}
      </p>
    );
  }
  return (
    <button type="button" class="button pad-centre" onClick={() => onChoose(resting)}>
      {isOnFloor(state) ? <Pose name="stay" /> : mark}
      {phase.question === "tag" ? text.seat.noTag : text.seat.stayOn({ square: standing.square })}
    </button>
  );
}
