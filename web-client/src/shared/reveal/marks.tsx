// The arrows, bounces and captures of a step, to be drawn under and over a board's pieces.

import type { GameEvent, Square } from "../../generated/protocol";
import { arrowPath } from "../board/arrow-path";
import { centreOf, type Layout, type Point } from "../board/geometry";
import { Burst } from "../board/marks";
import type { Players } from "../board/pieces";
import { routeOf } from "./beats";
import "./reveal.css";
import type { Reveal } from "./useReveal";

interface MarksProps {
  reveal: Reveal;
  events: GameEvent[];
  players: Players;
  layout: Layout;
}

export function MarksUnder(props: MarksProps) {
  const { reveal, events, layout } = props;
  if (reveal.stage === "aim") return null;
  return (
    <g>
      <Arrows {...props} />
      {reveal.stage === "settled" && <Crosses events={events} layout={layout} />}
    </g>
  );
}

export function MarksOver(props: MarksProps) {
  const { reveal, events, layout } = props;
  const { stage } = reveal;
  return (
    <g>
      {stage === "aim" && <Arrows {...props} />}
      {stage === "move" && <Bangs class="reveal-bang" at={collisions(events, layout)} />}
      {stage === "capture" && (
        <Bangs class="reveal-puff" at={captures(reveal).map((at) => centreOf(at, layout))} />
      )}
    </g>
  );
}

function Arrows({ reveal: { step, stage }, events, players, layout }: MarksProps) {
  return (
    <>
      {events.map((event, index) => (
        <Arrow key={`${step?.index} ${index}`} {...{ event, layout, players, stage }} />
      ))}
    </>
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
