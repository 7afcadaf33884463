// What the input board draws under and over the pieces.

import type { Square } from "../../generated/protocol";
import { arrowPath } from "../board/arrow-path";
import { FRAME } from "../board/Board";
import { CELL, centreOf, type Layout, type Point } from "../board/geometry";
import { Piece } from "../board/Piece";
import type { BoardPiece } from "../board/pieces";
import type { Drag } from "./useDrag";

function Cell(props: { square: Square; layout: Layout; class: string; inset?: number }) {
  const { inset = 0 } = props;
  const { x, y } = centreOf(props.square, props.layout);
  const half = CELL / 2 - inset;
  return <rect class={props.class} x={x - half} y={y - half} width={2 * half} height={2 * half} />;
}

interface CuesProps {
  layout: Layout;
  marked: readonly Square[];
  held?: Square;
  movable: readonly BoardPiece[];
  urged: readonly number[];
  dots: readonly Square[];
}

export function Cues({ layout, marked, held, movable, urged, dots }: CuesProps) {
  return (
    <g>
      {[...new Set(marked)].map((square) => (
        <Cell key={square} class="input-marked" {...{ square, layout }} />
      ))}
      {movable.map(({ id, square }) => {
        const look = urged.includes(id) ? "input-urged" : "input-movable";
        return <Cell key={`piece ${id}`} class={look} inset={3} {...{ square, layout }} />;
      })}
      {held && <Cell class="input-held" square={held} layout={layout} />}
      {dots.map((square) => {
        const { x, y } = centreOf(square, layout);
        return <circle key={`dot ${square}`} class="input-dot" cx={x} cy={y} r="22" />;
      })}
    </g>
  );
}

/** A piece hides most of its lit square, so the light goes around it. */
export function Rings({ layout, squares }: { layout: Layout; squares: readonly Square[] }) {
  return (
    <g>
      {squares.map((square) => {
        const { x, y } = centreOf(square, layout);
        return (
          <g key={square} class="input-ring">
            <circle cx={x} cy={y} r="52" />
            <circle cx={x} cy={y} r="52" />
          </g>
        );
      })}
    </g>
  );
}

interface ArrowsProps {
  layout: Layout;
  pieces: readonly BoardPiece[];
  arrows: ReadonlyMap<number, Square>;
  /** The arrow that a finger is drawing, in the place of that piece's own. */
  drawn?: { piece: number; tip?: Point };
}

export function Arrows({ layout, pieces, arrows, drawn }: ArrowsProps) {
  return (
    <g>
      {pieces.map(({ id, side, square }) => {
        const to = arrows.get(id);
        const from = centreOf(square, layout);
        const end = drawn?.piece === id ? drawn.tip : to && centreOf(to, layout);
        if (!end || Math.hypot(end.x - from.x, end.y - from.y) < CELL) return null;
        const path = arrowPath([from, end], true);
        return (
          <g key={id} class={`input-arrow input-arrow-${side}`}>
            <path d={path} />
            <path d={path} />
          </g>
        );
      })}
    </g>
  );
}

/** The piece under the finger. */
export function Carried(props: { layout: Layout; drag: Drag; compact: boolean }) {
  const { layout, drag, compact } = props;
  const home = centreOf(drag.piece.square, layout);
  return (
    <g transform={`translate(${drag.at.x - home.x} ${drag.at.y - home.y})`}>
      <Piece piece={drag.piece} frame={FRAME} highlighted={false} {...{ layout, compact }} />
    </g>
  );
}
