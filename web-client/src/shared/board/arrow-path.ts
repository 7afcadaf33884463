import type { Point } from "./geometry";

// An arrow starts at its piece's rim, and stops short so that rivals' heads do not merge.
const TAIL_GAP = 46;
const HEAD_GAP = 34;
const BARB = 19;

/** The point at `distance` from `from`, on the way to `to`. */
function along(from: Point, to: Point, distance: number): Point {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function arrowPath(points: Point[], withHead: boolean): string {
  const [first, second] = points;
  const [beforeLast, last] = points.slice(-2);
  if (!first || !second || !beforeLast || !last) {
    return "";
  }
  const tip = along(last, beforeLast, HEAD_GAP);
  const line = [along(first, second, TAIL_GAP), ...points.slice(1, -1), tip];
  const back = Math.atan2(beforeLast.y - last.y, beforeLast.x - last.x);
  const barb = (turn: number) =>
    `${tip.x + BARB * Math.cos(back + turn)} ${tip.y + BARB * Math.sin(back + turn)}`;
  const head = `M${barb(Math.PI / 4)}L${tip.x} ${tip.y} ${barb(-Math.PI / 4)}z`;
  return `M${line.map(({ x, y }) => `${x} ${y}`).join("L")}${withHead ? head : ""}`;
}
