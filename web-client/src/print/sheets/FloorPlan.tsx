import type { Side } from "../../generated/protocol";
import { CELL } from "../../shared/board/geometry";
import { type Floor, measure, wordLength } from "../measures";
import { endOf } from "./end-of";
import { Grid } from "./Grid";
import "./floor.css";

interface Props {
  floor: Floor;
  armies: Record<Side, string>;
}

export function FloorPlan({ floor, armies }: Props) {
  const { side, diagonal, space, tape } = measure(floor);
  const word = (length: number) => wordLength(length, floor.unit);
  const facts = [
    [text.print.plan.side, word(side)],
    [text.print.plan.diagonal, word(diagonal)],
    [text.print.plan.space, `${word(space)} × ${word(space)}`],
    [text.print.plan.tape, word(tape)],
  ];
  return (
    <article class="sheet plan">
      <h2>{text.print.plan.heading}</h2>
      <Drawing floor={floor} armies={armies} />
      <dl>
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <ol>
        {[
          text.print.plan.steps.corners,
          text.print.plan.steps.lines({ square: word(floor.square) }),
          text.print.plan.steps.cards,
        ].map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </article>
  );
}

/** The grid, with the tape measure's reading at every line. */
function Drawing({ floor, armies }: Props) {
  const { size, square, unit } = floor;
  const side = size * CELL;
  const marks = Array.from({ length: size + 1 }, (_, index) => index);
  const end = (which: Side, y: number) => (
    <text class={`plan-end plan-end-${which}`} x={side / 2} y={y}>
      {endOf(armies[which])}
    </text>
  );
  return (
    <svg
      viewBox={`-130 -70 ${side + 260} ${side + 175}`}
      role="img"
      aria-label={text.print.plan.picture({ size, side: wordLength(size * square, unit) })}
    >
      <Grid size={size} />
      {marks.map((index) => (
        <g key={index} class="plan-mark">
          <path d={`M-14 ${index * CELL}H0M${index * CELL} ${side}v14`} />
          <text x="-20" y={side - index * CELL} dy="0.35em" text-anchor="end">
            {wordLength(index * square, unit)}
          </text>
          <text x={index * CELL} y={side + 38}>
            {wordLength(index * square, unit)}
          </text>
        </g>
      ))}
      {end("red", -22)}
      {end("white", side + 90)}
    </svg>
  );
}
