import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Square } from "../../generated/protocol";
import { Board, type BoardProps } from "../board/Board";
import type { Layout } from "../board/geometry";
import type { BoardPiece } from "../board/pieces";
import { Arrows, Carried, Cues, Rings } from "./cues";
import "./input.css";
import { Squares } from "./Squares";
import { useDrag } from "./useDrag";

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
 * The one input for many pieces: tap a piece and then a lit square, or drag it there, or use the
 * keyboard. It holds no rules, and changes nothing by itself.
 */
export function InputBoard(props: InputBoardProps) {
  const { layout, pieces, targets, selected, arrows, compact = false } = props;
  const box = useRef<HTMLDivElement>(null);
  const occupantOf = (square: Square) => pieces.find((piece) => piece.square === square);
  const [dropped, setDropped] = useState(false);

  function send(piece: number, to: Square) {
    if (targets.get(piece)?.includes(to)) props.onSend?.(piece, to);
    else props.onMiss?.(piece, to);
  }

  const { drag, handlers } = useDrag(box, layout, {
    grab: (square) => pieces.find((piece) => piece.square === square && targets.has(piece.id)),
    lifted: ({ id }) => props.onSelect?.(id),
    dropped({ id, square }, to) {
      setDropped(true);
      if (to !== undefined && to !== square) send(id, to);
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
  return (
    <div ref={box} class={dropped ? "input-board input-dropped" : "input-board"} {...handlers}>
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
            {arrows && <Arrows {...{ layout, pieces, arrows, drag }} />}
            {drag && !arrows && <Carried {...{ layout, drag, compact }} />}
          </>
        )}
      />
      <Squares {...props} lit={lit} onPress={tap} />
    </div>
  );
}
