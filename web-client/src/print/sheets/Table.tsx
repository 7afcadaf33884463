// The sheets for a game on a table. Tokens and markers are printed to the scale of the board.

import type { JSX } from "preact";
import type { BoardSize, Side } from "../../generated/protocol";
import { SIDES } from "../../shared/armies";
import { CELL } from "../../shared/board/geometry";
import { Crown, SideShape } from "../../shared/board/marks";
import { endOf } from "./end-of";
import { Grid } from "./Grid";
import "./table.css";

/** Rows of squares that fit on a sheet, for each in a row. */
const ROWS_FOR_EACH_COLUMN = 1.25;

const viewBox = (size: BoardSize, top: number, height: number) =>
  `-3 ${top} ${size * CELL + 6} ${height}`;

/** Each end's name is read from that end. */
export function TableBoard({ size, armies }: { size: BoardSize; armies: Record<Side, string> }) {
  const side = size * CELL;
  const margin = side / 10;
  return (
    <article class="sheet table-board">
      <svg
        viewBox={viewBox(size, -margin, side + 2 * margin)}
        role="img"
        aria-label={text.print.table.picture({ size })}
      >
        <Grid size={size} />
        {SIDES.map((which) => (
          <text
            key={which}
            class={`plan-end-${which}`}
            x={side / 2}
            y={side + 0.7 * margin}
            font-size={0.45 * margin}
            transform={which === "red" ? `rotate(180 ${side / 2} ${side / 2})` : undefined}
          >
            {endOf(armies[which])}
          </text>
        ))}
      </svg>
    </article>
  );
}

function cutOuts(size: BoardSize, marks: JSX.Element[]): JSX.Element[] {
  const rows = Math.floor(size * ROWS_FOR_EACH_COLUMN);
  const perSheet = rows * size;
  return Array.from({ length: Math.ceil(marks.length / perSheet) }, (_, sheet) => (
    <article key={`tokens ${sheet}`} class="sheet cut-outs">
      <p>{text.print.table.tokens}</p>
      <svg viewBox={viewBox(size, -3, rows * CELL + 6)} aria-hidden="true">
        {marks.slice(sheet * perSheet, (sheet + 1) * perSheet).map((mark, place) => (
          <g
            key={place}
            transform={`translate(${((place % size) + 0.5) * CELL} ${(Math.floor(place / size) + 0.5) * CELL})`}
          >
            {mark}
          </g>
        ))}
      </svg>
    </article>
  ));
}

/** `perSide` tokens for each side, a crown for half of them, and the game's own markers. */
export function tokenSheets(size: BoardSize, perSide: number, markers: JSX.Element[]) {
  const several = (mark: JSX.Element) => Array.from({ length: perSide }, () => mark);
  const crown = (
    <g>
      <circle class="cut-line" r="32" />
      <Crown />
    </g>
  );
  const tokens = SIDES.flatMap((side) => several(<SideShape side={side} radius={42} />));
  return cutOuts(size, [...tokens, ...several(crown), ...markers]);
}
