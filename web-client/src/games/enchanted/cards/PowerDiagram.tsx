import type { BasicPower, PowerId, Side } from "../../../generated/protocol";
import { otherSide } from "../../../shared/armies";
import "../../../shared/board/board.css";
import { CELL, centreOf, type Point, squaresOf } from "../../../shared/board/geometry";
import { Crown, SideShape } from "../../../shared/board/marks";
import { DIAGRAMS, type Route } from "./diagrams";
import { PowerGlyph } from "./PowerIcon";
import { Arrow, Cross } from "./strokes";
import "./powers.css";

const LAYOUT = { size: 8, facing: "white" } as const;
const SPAN = 5 * CELL;

function pointOf(stop: number): Point {
  const [left, right] = [centreOf(Math.floor(stop), LAYOUT), centreOf(Math.ceil(stop), LAYOUT)];
  return { x: (left.x + right.x) / 2, y: left.y };
}

function at(stop: number): string {
  const { x, y } = pointOf(stop);
  return `translate(${x} ${y})`;
}

const endOf = (route: Route) => route[route.length - 1] ?? route[0];

function legsOf(routes: Route[]): [number, number][] {
  return routes.flatMap((route) =>
    route.slice(1).map((to, index): [number, number] => [route[index] ?? to, to]),
  );
}

function Pawn({ on, side, power }: { on: number; side: Side; power?: PowerId }) {
  return (
    <g class={`diagram-${side}`} transform={at(on)}>
      <SideShape side={side} radius={power ? 46 : 36} />
      {power && <PowerGlyph power={power} size={58} />}
    </g>
  );
}

interface PowerDiagramProps {
  part: BasicPower;
  /** Whose icon the pawn wears. */
  power: PowerId;
  side: Side;
}

/** What a power does, on a corner of the board. The card's sentence says the same in words. */
export function PowerDiagram({ part, power, side }: PowerDiagramProps) {
  const { on, friends = [], enemies = [], lent, finish } = DIAGRAMS[part];
  const { routes = [], barred = [], out = [] } = DIAGRAMS[part];
  const top = finish === "crowned" ? 0 : 2 * CELL;
  const inView = ({ x, y }: Point) => x > CELL && x < CELL + SPAN && y > top && y < top + SPAN;
  const legs = legsOf([...routes, ...barred]);
  const ending = routes[0] && endOf(routes[0]);
  // One who is captured on the way is crossed out where that happens.
  const crossed = out.map((square) => endOf(routes.find(([from]) => from === square) ?? [square]));
  return (
    <svg class="diagram" viewBox={`${CELL} ${top} ${SPAN} ${SPAN}`} aria-hidden="true">
      {squaresOf(8)
        .map(pointOf)
        .filter(inView)
        .map(({ x, y }) => (
          <path key={`${x}/${y}`} class="diagram-square" d={`M${x - 50} ${y - 50}h100v100h-100z`} />
        ))}
      {top === 0 && <path class="diagram-edge" d={`M${CELL} 0h${SPAN}`} />}
      {enemies.map((square) => (
        <Pawn key={square} on={square} side={otherSide(side)} />
      ))}
      {friends.map((square) => (
        <Pawn key={square} on={square} side={side} power={lent} />
      ))}
      <Pawn on={on} side={side} power={power} />
      {ending && finish && (
        <g transform={at(ending)}>
          {finish === "crowned" ? (
            <g transform="scale(1.7)">
              <Crown />
            </g>
          ) : (
            <g class={`diagram-${side}`}>
              <SideShape side={side} radius={36} />
              <path class="diagram-plus" d="M-17 0h34M0-17v34" />
            </g>
          )}
        </g>
      )}
      {crossed.map((square) => (
        <Cross key={square} transform={at(square)} />
      ))}
      {legs.map(([from, to]) => (
        <Arrow
          key={`${from}/${to}`}
          from={pointOf(from)}
          to={pointOf(to)}
          bent={legs.some(([start, end]) => start === to && end === from)}
        />
      ))}
      {barred.map((route) => (
        <g key={endOf(route)} class="diagram-barred" transform={at(endOf(route))}>
          <circle r="30" />
          <path d="M-21 21l42-42" />
        </g>
      ))}
    </svg>
  );
}
