// What is drawn over a board to show an action, in the board's units.

import type { Point } from "../../../shared/board/geometry";
import "./powers.css";

const CLEAR_OF_START = 38;
const CLEAR_OF_END = 14;
const BEND = 62;
const BARB = 27;

function toward(from: Point, to: Point, length: number, turn = 0): Point {
  const angle = Math.atan2(to.y - from.y, to.x - from.x) + turn;
  return { x: from.x + length * Math.cos(angle), y: from.y + length * Math.sin(angle) };
}

/** A line with a pale rim, which shows on pawns and squares alike. */
function Rimmed({ d, transform, kind }: { d: string; transform?: string; kind: string }) {
  return (
    <g class={`stroke stroke-${kind}`} transform={transform}>
      <path d={d} />
      <path d={d} />
    </g>
  );
}

interface ArrowProps {
  from: Point;
  to: Point;
  /** Keeps it clear of an arrow that runs the other way. */
  bent?: boolean;
  /** Stops before the pawn that stands at its end. */
  short?: boolean;
}

export function Arrow({ from, to, bent, short }: ArrowProps) {
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const control = toward(middle, to, bent ? BEND : 0, Math.PI / 2);
  const tip = toward(to, control, bent || short ? CLEAR_OF_START : CLEAR_OF_END);
  const [start, through, end, left, right] = [
    toward(from, control, CLEAR_OF_START),
    control,
    tip,
    toward(tip, from, BARB, bent ? -1.2 : -0.6),
    toward(tip, from, BARB, bent ? 0 : 0.6),
  ].map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`);
  return <Rimmed kind="arrow" d={`M${start}Q${through} ${end}M${left}L${end} ${right}`} />;
}

/** Marks a pawn that goes out. */
export function Cross({ transform }: { transform: string }) {
  return <Rimmed kind="cross" transform={transform} d="M-34-34l68 68M34-34l-68 68" />;
}
