import type { Card } from "../cards";
import { textWidth } from "../text-width";
import { CELL, type Point } from "./geometry";
import "./card-marks.css";

const FONT_SIZE = 19;
const HEIGHT = 23;
const PADDING = 7;
/** A longer name is squeezed, so that it stays on the board in an edge column too. */
const ROOM = 126;

/** A power's name along the top of a square. */
export function PowerTag({ name }: { name: string }) {
  const natural = textWidth(name) * FONT_SIZE;
  const width = Math.min(ROOM, natural) + 2 * PADDING;
  return (
    <g class="power-tag" transform={`translate(0 ${-CELL / 2})`}>
      <rect x={-width / 2} width={width} height={HEIGHT} rx={HEIGHT / 2} />
      <text
        y="18"
        font-size={FONT_SIZE}
        textLength={natural > ROOM ? ROOM : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {name}
      </text>
    </g>
  );
}

/** The power that belongs to a square. */
export function SquarePower({ power, at, compact }: { power: Card; at: Point; compact: boolean }) {
  const natural = textWidth(power.name) * 16;
  return (
    <g class="square-power" transform={`translate(${at.x} ${at.y})`}>
      <g transform={compact ? undefined : "translate(0 2)"}>
        <power.Glyph power={power.id} size={compact ? 54 : 36} />
      </g>
      {!compact && (
        <text y="41" textLength={natural > 92 ? 92 : undefined} lengthAdjust="spacingAndGlyphs">
          {power.name}
        </text>
      )}
    </g>
  );
}

export function Padlock() {
  return (
    <g class="padlock">
      <circle class="mark" r="19" />
      <path
        transform="scale(0.96) translate(-12 -12)"
        d="M4 11h16v11H4zM7.5 11V7a4.5 4.5 0 0 1 9 0v4M12 15v3"
      />
    </g>
  );
}
