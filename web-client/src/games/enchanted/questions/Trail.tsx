// How the board shows an action that is not yet confirmed.

import { centreOf } from "../../../shared/board/geometry";
import { previewSquares } from "../../../shared/taps/taps";
import type { PreviewProps } from "../../description";
import { Arrow, Cross } from "../cards/strokes";

/** Arrows for those who walk, crosses for those who go out, and rings for those who were named. */
export function Trail({ layout, before, actor, made, moves }: PreviewProps) {
  const stops = made
    .filter(({ tap }) => tap === "go" || tap === "jump")
    .map(({ square }) => square);
  const legs = moves.flatMap(({ piece, square }) => {
    const route = [before[piece] ?? 0, ...(piece === actor ? stops : []), square].filter(Boolean);
    return route.slice(1).map((to, index) => ({ from: route[index] ?? to, to }));
  });
  const place = (square: number) => {
    const { x, y } = centreOf(square, layout);
    return `translate(${x} ${y})`;
  };
  const affected = moves.map(({ piece }) => before[piece]);
  const named = made.filter(
    ({ square }) =>
      !stops.includes(square) && before.includes(square) && !affected.includes(square),
  );
  const after = previewSquares(before, moves);
  return (
    <g>
      {named.map(({ square }) => (
        <circle key={square} class="tap-named" r="56" transform={place(square)} />
      ))}
      {moves.map(({ piece, square }) => {
        const shown = square === 0 && after[piece];
        return shown ? <Cross key={piece} transform={place(shown)} /> : null;
      })}
      {legs
        .filter(({ from, to }) => from !== to)
        .map(({ from, to }) => (
          <Arrow
            key={`${from}/${to}`}
            from={centreOf(from, layout)}
            to={centreOf(to, layout)}
            bent={legs.some((leg) => leg.from === to && leg.to === from)}
            short
          />
        ))}
    </g>
  );
}
