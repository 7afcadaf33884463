import type { BoardSize, Side, Square } from "../../generated/protocol";
import { CELL } from "../../shared/board/geometry";
import { pictureOf } from "../../shared/square-pictures";
import { endOf } from "./end-of";
import "./floor.css";
import { Grid } from "./Grid";
import { typeSize } from "./type-size";

const MAP_SIDE = 110;
/** For an end's name, which is centred and must keep clear of the map. */
const END_ROOM = 230;

interface Props {
  square: Square;
  size: BoardSize;
  armies: Record<Side, string>;
  hasPicture: boolean;
}

/** A number that can be read from either end, and a map of where the card goes. */
export function SquareCard({ square, size, armies, hasPicture }: Props) {
  const [red, white] = [`▲ ${endOf(armies.red)}`, `▼ ${endOf(armies.white)}`];
  const endSize = typeSize(18, END_ROOM, [red, white]);
  return (
    <svg
      class="sheet sheet-small square-card"
      viewBox="0 0 465 630"
      role="img"
      aria-label={text.board.square({ square })}
    >
      <text class="plan-end-red" x="232" y="22" font-size={endSize}>
        {red}
      </text>
      <g transform="translate(232 110) rotate(180)">
        <Numeral square={square} height={100} />
        {hasPicture && (
          <text x="140" y="34" font-size="90">
            {pictureOf(square)}
          </text>
        )}
      </g>
      {hasPicture && (
        <text x="232" y="585" font-size="96">
          {pictureOf(square)}
        </text>
      )}
      <g transform="translate(232 335)">
        <Numeral square={square} height={310} />
      </g>
      <g transform={`translate(2 518) scale(${MAP_SIDE / (size * CELL)})`}>
        <Grid size={size} only={square} />
      </g>
      <text x="232" y="622" font-size={endSize}>
        {white}
      </text>
    </svg>
  );
}

/** Underlined, so that 6 and 9 differ from every side. */
function Numeral({ square, height }: { square: Square; height: number }) {
  return (
    <>
      <text y={0.3 * height} font-size={height}>
        {square}
      </text>
      <rect x={-0.4 * height} y={0.38 * height} width={0.8 * height} height={0.06 * height} />
    </>
  );
}
