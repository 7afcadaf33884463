import type { GameEvent, Options, Square } from "../../generated/protocol";
import { armyNames } from "../armies";
import { Board, type BoardProps } from "../board/Board";
import { centreOf, type Layout, type Point } from "../board/geometry";
import { Burst } from "../board/marks";
import { type Players, squarePowersOf } from "../board/pieces";
import { routeOf } from "./beats";
import "./reveal.css";
import type { Reveal } from "./useReveal";

interface Props extends Omit<BoardProps, "armies" | "squarePowers" | "underlay" | "overlay"> {
  reveal: Reveal;
  players: Players;
  options: Options;
  /** Leaves the arrows on the floor once the step has been played. */
  trails: boolean;
}

/** The board with the arrows, bounces and captures of a step. */
export function RevealBoard({ reveal, players, options, trails, ...board }: Props) {
  const { stage } = reveal;
  const events = stage === "settled" && !trails ? [] : (reveal.step?.events ?? []);
  const arrows = (layout: Layout) =>
    events.map((event, index) => (
      <Arrow key={`${reveal.step?.index} ${index}`} {...{ event, layout, players, stage }} />
    ));
  return (
    <div class={`reveal reveal-${stage}`}>
      <Board
        {...board}
        armies={armyNames(options)}
        squarePowers={squarePowersOf(reveal.position, options)}
        underlay={(layout) =>
          stage !== "aim" && (
            <g>
              {arrows(layout)}
              {stage === "settled" && <Crosses events={events} layout={layout} />}
            </g>
          )
        }
        overlay={(layout) => (
          <g>
            {stage === "aim" && arrows(layout)}
            {stage === "move" && <Bangs class="reveal-bang" at={collisions(events, layout)} />}
            {stage === "capture" && (
              <Bangs class="reveal-puff" at={captures(reveal).map((at) => centreOf(at, layout))} />
            )}
          </g>
        )}
      />
    </div>
  );
}

function captures({ pieces }: Reveal): Square[] {
  return pieces.filter((piece) => piece.motion?.kind === "out").map((piece) => piece.square);
}

/** Rivals for a square meet on it. Anyone else is stopped half-way. */
function collisions(events: GameEvent[], layout: Layout): Point[] {
  const points = new Map<string, Point>();
  for (const event of events) {
    if (event.kind === "stay" && event.target) {
      const [from, to] = [centreOf(event.square, layout), centreOf(event.target, layout)];
      const point =
        event.reason === "bounced" ? to : { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      points.set(`${point.x} ${point.y}`, point);
    }
  }
  return [...points.values()];
}

function Bangs(props: { at: Point[]; class: string }) {
  return (
    <>
      {props.at.map(({ x, y }) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y - 8})`}>
          <g class={props.class}>
            <Burst />
          </g>
        </g>
      ))}
    </>
  );
}

function Crosses({ events, layout }: { events: GameEvent[]; layout: Layout }) {
  const strokes = events.flatMap((event) => {
    if (event.kind !== "out") {
      return [];
    }
    const { x, y } = centreOf(event.square, layout);
    return [`M${x - 13} ${y + 12}l26 26m0-26l-26 26`];
  });
  return <Outlined class="reveal-crosses" path={strokes.join("")} />;
}

// An arrow starts at its piece's rim, and stops short so that rivals' heads do not merge.
const TAIL_GAP = 46;
const HEAD_GAP = 34;
const BARB = 19;

/** The point at `distance` from `from`, on the way to `to`. */
function along(from: Point, to: Point, distance: number): Point {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function arrowPath(points: Point[], withHead: boolean): string {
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

interface ArrowProps {
  event: GameEvent;
  layout: Layout;
  players: Players;
  stage: Reveal["stage"];
}

/** An order. Once it has been played, it leaves footprints, or a grey arrow if it failed. */
function Arrow({ event, layout, players, stage }: ArrowProps) {
  const outcome = event.kind === "go" ? "walked" : "failed";
  const look = stage === "aim" ? "aimed" : outcome;
  const route = routeOf(event).map((square) => centreOf(square, layout));
  const path = arrowPath(route, look !== "walked");
  const colour = event.kind === "go" && event.power ? "power" : players[event.piece]?.side;
  const classes = `reveal-arrow reveal-arrow-${colour} reveal-${look}`;
  return path ? <Outlined class={classes} path={path} /> : null;
}

function Outlined(props: { class: string; path: string }) {
  return (
    <g class={props.class}>
      <path class="reveal-outline" d={props.path} />
      <path class="reveal-stroke" d={props.path} />
    </g>
  );
}
