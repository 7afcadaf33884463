import { useMemo } from "preact/hooks";
import { textWidth } from "../text-width";
import { CELL } from "./geometry";
import { fitName } from "./name-fit";

// A piece's neighbours in its row are two squares away, so a tag may cover half of the light
// square on either side.
const REACH = 0.98 * CELL;
const PADDING = 7;
const BOTTOM = 0.5 * CELL;

/** In ems: what one line holds at a size that can be read across a room, in an edge column too. */
const ONE_LINE = 7.7;

export const isLong = (name: string) => textWidth(name) > ONE_LINE;

interface Props {
  name: string;
  /** The distances from the piece's centre to the picture's edges. */
  toLeft: number;
  toRight: number;
  /** Where a second line would hide the piece. */
  oneLine: boolean;
}

export function NameTag({ name, toLeft, toRight, oneLine }: Props) {
  const left = -Math.min(REACH, toLeft);
  const right = Math.min(REACH, toRight);
  const room = right - left - 2 * PADDING;
  const { lines, fontSize, width } = useMemo(
    () => fitName(name, room, textWidth, oneLine),
    [name, room, oneLine],
  );

  const half = width / 2 + PADDING;
  const middle = Math.min(Math.max(0, left + half), right - half);
  const height = lines.length * fontSize + 6;
  const top = BOTTOM - height;
  return (
    <g class="name-tag">
      <rect x={middle - half} y={top} width={2 * half} height={height} rx="9" />
      {lines.map((line, index) => (
        <text
          key={index}
          x={middle}
          y={top + 3 + (index + 0.83) * fontSize}
          font-size={fontSize}
          textLength={textWidth(line) * fontSize > room + 1 ? room : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {line}
        </text>
      ))}
    </g>
  );
}
