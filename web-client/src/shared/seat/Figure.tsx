import { type ComponentChild, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Direction } from "../../generated/protocol";
import { Pose, type PoseName } from "../Pose";
import { pictureOf } from "../square-pictures";
import { textWidth } from "../text-width";
import "./seat.css";

const DEGREES: Record<Direction, number> = {
  forward_left: -45,
  forward_right: 45,
  back_left: -135,
  back_right: 135,
};

/** Room for two digits of the widest system font. */
const NUMBER_WIDTH = 140;
const LINE = 84;
const LARGE_POSE = 112;

/** Whether the squares have pictures. */
export const WithPictures = createContext<boolean | undefined>(false);

/** One thing in a figure, drawn around the point that it is given. */
interface Part {
  width: number;
  draw(x: number, y: number): ComponentChild;
}

const STRAIGHT = "M0-38 30-4H11V34H-11V-4H-30Z";
/** It bends round a dot, which is the one who is jumped. */
const AROUND =
  "M0-50 23-24H4V-15a28 28 0 0 1-8 56V35a22 22 0 0 0 0-44V-24H-23ZM-6 4a9 9 0 1 0 1 0Z";

const arrowPart = (direction: Direction, isAround?: boolean): Part => ({
  width: LINE,
  draw: (x, y) => (
    <path
      class="figure-arrow"
      data-direction={direction}
      transform={`translate(${x} ${y}) rotate(${DEGREES[direction]})`}
      d={isAround ? AROUND : STRAIGHT}
    />
  ),
});

const posePart = (name: PoseName, size: number, facesLeft?: boolean): Part => ({
  width: size + 8,
  draw: (x, y) => (
    <Pose {...{ name, facesLeft }} x={x - size / 2} y={y - size / 2} width={size} height={size} />
  ),
});

const lettering = (value: number | string | undefined, size: number, width: number): Part => ({
  width,
  draw: (x, y) => (
    <text x={x} y={y + 0.36 * size} font-size={size}>
      {value}
    </text>
  ),
});

/** On white, as on its card. */
const picturePart = (square: number): Part => ({
  width: LINE,
  draw: (x, y) => (
    <>
      <circle cx={x} cy={y} r="38" fill="#fff" />
      {lettering(pictureOf(square), 46, 0).draw(x, y)}
    </>
  ),
});

const widthOf = (row: Part[]) => row.reduce((sum, { width }) => sum + width, 0);

const drawRow = (row: Part[], y: number) =>
  row.map(({ width, draw }, at) => draw(widthOf(row.slice(0, at)) + (width - widthOf(row)) / 2, y));

interface FigureProps {
  value: number | string;
  arrow?: Direction;
  /** The way leads round someone. */
  around?: boolean;
  pose?: PoseName;
  /** Sets the arrow and the pose beside the value, for a low box, instead of above or below it. */
  wide?: boolean;
}

/** A square's number or a short word, with its signs, drawn as large as its box allows. */
export function Figure({ value, arrow, around, pose, wide }: FigureProps) {
  const hasPicture = useContext(WithPictures);
  const isSquare = typeof value === "number";
  const label = [lettering(value, 100, isSquare ? NUMBER_WIDTH : 112 * textWidth(value))];
  if (isSquare && hasPicture) label.push(picturePart(value));

  // The arrow lies on the side to which it points, and the rest makes way for it.
  const isLeft = arrow?.endsWith("left");
  const signsHeight = pose && !wide ? LARGE_POSE : LINE;
  const signs = pose ? [posePart(pose, signsHeight, isLeft)] : [];
  if (arrow) signs[isLeft ? "unshift" : "push"](arrowPart(arrow, around));

  const isStacked = !wide && signs.length > 0;
  const inLine = isLeft || !arrow ? [...signs, ...label] : [...label, ...signs];
  const width = isStacked ? Math.max(widthOf(signs), widthOf(label)) : widthOf(inLine);
  const height = isStacked ? LINE + signsHeight + (pose ? 8 : 0) : LINE;
  const down = arrow?.startsWith("back") ? 1 : -1;
  return (
    <span class={isStacked ? "figure figure-stacked" : "figure"} aria-hidden="true">
      <svg viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`} aria-hidden="true">
        {isStacked && drawRow(signs, (down * (height - signsHeight)) / 2)}
        {isStacked ? drawRow(label, (-down * (height - LINE)) / 2) : drawRow(inLine, 0)}
      </svg>
    </span>
  );
}
