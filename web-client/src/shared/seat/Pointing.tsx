import type { PoseName } from "../Pose";
import { sentences, series } from "../wording";
import { Figure } from "./Figure";
import { Placard } from "./Placard";
import type { Standing } from "./standing";

/** Where a seat's acknowledged order leads, and how to point it. Null if it points at nothing. */
function pointedAt({ own }: Standing) {
  const {
    path: [square] = [],
    direction,
    kind,
  } = own.choices?.find(({ id }) => id === own.pending) ?? {};
  const pose: PoseName = kind === "jump" ? "pointTwice" : "point";
  return direction && square ? { square, direction, pose } : null;
}

/** What the arms are to do, for someone who does not see the screen. */
export function sayPointing(standing: Standing, lead = text.seat.point): string {
  const target = pointedAt(standing);
  return target
    ? sentences([lead, series([text.common.direction[target.direction], String(target.square)])])
    : text.seat.armsDown;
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
      <Figure value={square} arrow={target?.direction} pose={target?.pose ?? "stay"} wide={wide} />
      <span class="visually-hidden">{square}</span>
    </Placard>
  );
}
