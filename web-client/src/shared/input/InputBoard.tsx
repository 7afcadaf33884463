import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Square } from "../../generated/protocol";
import { Board, type BoardProps } from "../board/Board";
import { centreOf, type Layout, type Point } from "../board/geometry";
import type { BoardPiece } from "../board/pieces";
import { Arrows, Carried, Cues, Rings } from "./cues";
import "./input.css";
import { nearestSquare } from "./places";
import { Squares } from "./Squares";
import { aimOf, readSwipe, type Swipe } from "./swipe";
import { type Drag, useDrag } from "./useDrag";

/** What may be done on the board. Pieces are named by their ids. */
export interface Gestures {
  /** The pieces that may be picked up, and the squares to which each may be sent. */
  targets: ReadonlyMap<number, readonly Square[]>;
  /** The piece whose targets are lit, and take a tap. */
  selected?: number;
  /** Pieces to point out, such as those that must capture. */
  urged?: readonly number[];
  /** Where pieces point. With this, a drag draws an arrow and leaves the piece where it is. */
  arrows?: ReadonlyMap<number, Square>;
  /** Any piece was tapped or picked up. Without one: an empty square, or the Escape key. */
  onSelect?(piece?: number): void;
  onSend?(piece: number, to: Square): void;
  /** A piece that may be picked up was sent to a square that is none of its targets. */
  onMiss?(piece: number, to: Square): void;
  /** With this, a drag from any piece is a swipe, which need not end on a square. */
  onSwipe?(piece: number, swipe: Swipe): void;
}

type Looks = Pick<
  BoardProps,
  "compact" | "highlight" | "squarePowers" | "armies" | "underlay" | "overlay"
>;

interface InputBoardProps extends Gestures, Looks {
  layout: Layout;
  /** A piece without a name goes by its army's. */
  pieces: readonly BoardPiece[];
  /** Squares to tint, such as those of the last move. */
  marked?: readonly Square[];
}

/**
 * The one input for many pieces: tap a piece and then a lit square, drag or swipe it there, or use
 * the keyboard. It holds no rules, and changes nothing by itself.
 */
export function InputBoard(props: InputBoardProps) {
  const { layout, pieces, targets, selected, arrows, onSwipe, compact = false } = props;
  const box = useRef<HTMLDivElement>(null);
  const occupantOf = (square: Square) => pieces.find((piece) => piece.square === square);
  const [dropped, setDropped] = useState(false);

  function send(piece: number, to: Square) {
    if (targets.get(piece)?.includes(to)) props.onSend?.(piece, to);
    else props.onMiss?.(piece, to);
  }

  function grab(at: Point) {
    // A swipe can only be meant for a piece, so the empty squares around it count as its own.
    const among = onSwipe && pieces.map(({ square }) => square);
    const piece = occupantOf(nearestSquare(at, layout, among) ?? 0);
    return piece && (onSwipe || targets.has(piece.id)) ? piece : undefined;
  }

  /** Where the arrow of a drag ends: under the finger, or on the square that a swipe would mean. */
  function tipOf({ piece, at, by }: Drag): Point | undefined {
    if (!onSwipe) return at;
    const swipe = readSwipe(piece.square, by, layout);
    const aim = swipe && aimOf(swipe, targets.get(piece.id) ?? []);
    return aim ? centreOf(aim, layout) : undefined;
  }

  const { drag, handlers } = useDrag(box, layout, {
    holdsPage: onSwipe !== undefined,
    grab,
    lifted: ({ id }) => props.onSelect?.(id),
    dropped({ piece: { id, square }, at, by }) {
      setDropped(true);
      const swipe = readSwipe(square, by, layout);
      const to = nearestSquare(at, layout) ?? square;
      if (onSwipe && swipe) onSwipe(id, swipe);
      else if (!onSwipe && to !== square) send(id, to);
    },
    tapped: tap,
  });
  // A piece that was carried to its square must not glide there as well.
  useLayoutEffect(() => {
    if (!dropped) return;
    box.current?.getBoundingClientRect();
    setDropped(false);
  }, [dropped]);

  const held = pieces.find(({ id }) => id === (drag?.piece.id ?? selected));
  const lit = (held && targets.get(held.id)) ?? [];

  function tap(square: Square) {
    const occupant = occupantOf(square);
    if (held && lit.includes(square)) props.onSend?.(held.id, square);
    else if (held && lit.length > 0 && !occupant && props.onMiss) props.onMiss(held.id, square);
    else props.onSelect?.(occupant?.id);
  }

  const carried = arrows ? undefined : drag?.piece.id;
  const drawn = drag && { piece: drag.piece.id, tip: tipOf(drag) };
  const classes = ["input-board", dropped && "input-dropped", onSwipe && "input-swipes"];
  return (
    <div ref={box} class={classes.filter(Boolean).join(" ")} {...handlers}>
      <Board
        {...layout}
        pieces={pieces.map((piece) => (piece.id === carried ? { ...piece, faded: true } : piece))}
        compact={compact}
        highlight={props.highlight}
        squarePowers={props.squarePowers}
        armies={props.armies}
        targets={compact ? [] : lit}
        underlay={() => (
          <>
            <Cues
              layout={layout}
              marked={props.marked ?? []}
              held={held?.square}
              movable={pieces.filter(({ id }) => targets.has(id))}
              urged={props.urged ?? []}
              dots={compact ? lit.filter((square) => !occupantOf(square)) : []}
            />
            {props.underlay?.(layout)}
          </>
        )}
        overlay={() => (
          <>
            <Rings layout={layout} squares={lit.filter(occupantOf)} />
            {props.overlay?.(layout)}
            {arrows && <Arrows {...{ layout, pieces, arrows, drawn }} />}
            {drag && !arrows && <Carried {...{ layout, drag, compact }} />}
          </>
        )}
      />
      <Squares {...props} lit={lit} onPress={tap} />
    </div>
  );
}
