import { Figure } from "./Figure";
import { Placard } from "./Placard";
import type { Standing } from "./standing";

/** The square and direction of a seat's acknowledged order. Null if it points at nothing. */
function pointedAt({ own }: Standing) {
  const choice = own.choices?.find(({ id }) => id === own.pending);
  const square = choice?.path[0];
  return choice?.direction && square ? { square, direction: choice.direction } : null;
}

interface PointingProps {
  standing: Standing;
  /** Replaces "POINT!". */
  lead?: string;
  wide?: boolean;
}

/** Shows a seat's own order: as the arms go up, or for a peek. */
export function Pointing({ standing, lead, wide }: PointingProps) {
  const target = pointedAt(standing);
  const square = target?.square ?? standing.square;
  return (
    <Placard
      tone="sun"
      lead={target ? (lead ?? text.seat.point) : text.seat.lead.stay}
      detail={target ? text.common.direction[target.direction] : text.seat.armsDown}
    >
      <Figure
        value={square}
        arrow={target?.direction}
        pose={target ? "point" : "stay"}
        wide={wide}
      />
      <span class="visually-hidden">{square}</span>
    </Placard>
  );
}
