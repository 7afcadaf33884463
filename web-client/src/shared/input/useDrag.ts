// Mouse and touch events, since the oldest iPhones have no pointer events.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Square } from "../../generated/protocol";
import { FRAME } from "../board/Board";
import { CELL, type Layout, type Point } from "../board/geometry";
import type { BoardPiece } from "../board/pieces";
import { extentOf, nearestSquare } from "./places";

/** A finger that strays less than this is tapping. */
const SLOP = 0.3 * CELL;

export interface Drag {
  piece: BoardPiece;
  at: Point;
  /** From where the finger came down. */
  by: Point;
}

interface Press extends Omit<Drag, "by"> {
  lifted?: boolean;
}

interface DragListener {
  /** No touch on the board scrolls the page, whether or not it finds a piece. */
  holdsPage: boolean;
  /** The piece that may be picked up at a point, if any. */
  grab(at: Point): BoardPiece | undefined;
  lifted(piece: BoardPiece): void;
  dropped(drag: Drag): void;
  /** Only a tap that no square's own button has taken. */
  tapped(square: Square): void;
}

type Spot = Pick<MouseEvent, "clientX" | "clientY">;

/** Put `handlers` on `box`, which is exactly as large as the board. */
export function useDrag(box: RefObject<HTMLElement>, layout: Layout, events: DragListener) {
  const [drag, setDrag] = useState<Drag>();
  const press = useRef<Press>();
  /** A mouse clicks at the end of a drag too. */
  const wasDrag = useRef(false);

  function pointOf({ clientX, clientY }: Spot): Point {
    const { left = 0, top = 0, width = 1 } = box.current?.getBoundingClientRect() ?? {};
    const scale = extentOf(layout) / width;
    return { x: (clientX - left) * scale - FRAME, y: (clientY - top) * scale - FRAME };
  }

  function begin(spot: Spot) {
    const at = pointOf(spot);
    const piece = events.grab(at);
    press.current = piece && { piece, at };
    wasDrag.current = false;
  }

  function dragTo(spot: Spot, { piece, at: start }: Press): Drag {
    const at = pointOf(spot);
    return { piece, at, by: { x: at.x - start.x, y: at.y - start.y } };
  }

  function move(spot: Spot) {
    const pressed = press.current;
    if (!pressed) return;
    const moved = dragTo(spot, pressed);
    if (!pressed.lifted) {
      if (Math.hypot(moved.by.x, moved.by.y) < SLOP) return;
      pressed.lifted = true;
      events.lifted(pressed.piece);
    }
    setDrag(moved);
  }

  /** Without a spot, the drag is called off. */
  function end(spot?: Spot) {
    const pressed = press.current;
    press.current = undefined;
    if (!pressed?.lifted) return;
    wasDrag.current = true;
    setDrag(undefined);
    if (spot) events.dropped(dragTo(spot, pressed));
  }

  // A mouse that leaves the board is still followed.
  useLayoutEffect(() => {
    addEventListener("mousemove", move);
    addEventListener("mouseup", end);
    return () => {
      removeEventListener("mousemove", move);
      removeEventListener("mouseup", end);
    };
  });

  const handlers = {
    onMouseDown: (event: MouseEvent) => event.button === 0 && begin(event),
    onTouchStart({ touches: [touch, second] }: TouchEvent) {
      if (touch && !second) begin(touch);
      else end();
    },
    onTouchMove(event: TouchEvent) {
      const [touch] = event.touches;
      if (touch) move(touch);
      if ((events.holdsPage || press.current?.lifted) && event.cancelable) event.preventDefault();
    },
    onTouchEnd(event: TouchEvent) {
      if (press.current?.lifted && event.cancelable) event.preventDefault();
      end(event.changedTouches[0]);
    },
    onTouchCancel: () => end(),
    onClickCapture(event: MouseEvent) {
      if (wasDrag.current && event.detail > 0) event.stopPropagation();
    },
    onClick(event: MouseEvent) {
      if (event.target instanceof HTMLButtonElement) return;
      const square = nearestSquare(pointOf(event), layout);
      if (square) events.tapped(square);
    },
  };
  return { drag, handlers };
}
