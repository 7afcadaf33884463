import type { ComponentChildren } from "preact";
import type { BoardSize, Side, Square } from "../../generated/protocol";
import type { Card } from "../cards";
import { bearing, describeBoard, describePiece, whoIs } from "./describe";
import "./board.css";
import { series } from "../wording";
import { SquarePower } from "./CardMarks";
import { CELL, centreOf, type Layout, squaresOf } from "./geometry";
import { Piece } from "./Piece";
import type { BoardPiece } from "./pieces";

export const FRAME = 22;

export interface BoardProps {
  size: BoardSize;
  pieces: readonly BoardPiece[];
  /** The side whose home row is at the bottom. White by default, as in printed diagrams. */
  facing?: Side;
  sideways?: boolean;
  /** For a small board: no names, and numbers on the targets only. */
  compact?: boolean;
  /** The id of the piece to ring. */
  highlight?: number;
  /** Squares to light. */
  targets?: readonly Square[];
  /** Makes buttons of the `tappable` squares, which are the targets by default. */
  onTap?: (square: Square) => void;
  tappable?: readonly Square[];
  /** Makes a button of each piece whose square is not one already. */
  onTapPiece?: (piece: BoardPiece) => void;
  /** From square 1 on, where the powers belong to the squares. */
  squarePowers?: readonly (Card | undefined)[];
  /** The sides' names, for those who hear the board. */
  armies: Record<Side, string>;
  /** These draw under and over the pieces, in the board's units. */
  underlay?: (layout: Layout) => ComponentChildren;
  overlay?: (layout: Layout) => ComponentChildren;
}

/** The board of every page. It is square, and as wide as its parent. */
export function Board(props: BoardProps) {
  const { size, facing = "white", compact = false, targets = [], onTap, onTapPiece } = props;
  const layout = { ...props, facing };
  const extent = size * CELL + 2 * FRAME;
  // Moving a node would cut its glide short, so the order never depends on the squares.
  const pieces = [...props.pieces].sort((a, b) => a.id - b.id);
  const tappable = onTap ? (props.tappable ?? targets) : [];
  const occupantOf = (square: Square) => pieces.find((piece) => piece.square === square);
  const others = onTapPiece ? pieces.filter(({ square }) => !tappable.includes(square)) : [];
  // A piece's own power would be hard to tell from its square's, so it hides it.
  const powerOn = (square: Square) =>
    occupantOf(square) ? undefined : props.squarePowers?.[square - 1];
  const home = pieces.find(({ id }) => id === props.highlight)?.square;
  function labelOf(square: Square) {
    const occupant = occupantOf(square);
    return series([
      text.board.square({ square }),
      occupant && whoIs(occupant, props.armies),
      home !== undefined && bearing(home, square, layout),
    ]);
  }
  return (
    <div class={compact ? "board board-compact" : "board"}>
      <svg
        viewBox={`${-FRAME} ${-FRAME} ${extent} ${extent}`}
        role="img"
        aria-label={describeBoard(pieces, size, props.armies)}
      >
        <Floor layout={layout} targets={targets} compact={compact} powerOn={powerOn} />
        {props.underlay?.(layout)}
        {pieces.map((piece) => (
          <Piece
            key={piece.id}
            piece={piece}
            layout={layout}
            frame={FRAME}
            compact={compact}
            highlighted={piece.id === props.highlight}
          />
        ))}
        {props.overlay?.(layout)}
      </svg>
      {onTap &&
        tappable.map((square) => (
          <SquareButton
            key={square}
            square={square}
            layout={layout}
            label={labelOf(square)}
            onTap={() => onTap(square)}
          />
        ))}
      {others.map((piece) => (
        <SquareButton
          key={`piece ${piece.id}`}
          square={piece.square}
          layout={layout}
          label={describePiece(piece)}
          isPiece
          onTap={() => onTapPiece?.(piece)}
        />
      ))}
    </div>
  );
}

interface FloorProps {
  layout: Layout;
  targets: readonly Square[];
  compact: boolean;
  powerOn: (square: Square) => Card | undefined;
}

function Floor({ layout, targets, compact, powerOn }: FloorProps) {
  const side = layout.size * CELL;
  const outer = side + 2 * FRAME;
  function end(which: Side) {
    const at = (which === layout.facing) === !layout.sideways ? side + FRAME / 2 : -FRAME / 2;
    const line = layout.sideways ? `M${at} 10V` : `M10 ${at}H`;
    return <path class={`board-end board-end-${which}`} d={line + (side - 10)} />;
  }
  return (
    <g>
      <rect class="board-frame" x={-FRAME} y={-FRAME} width={outer} height={outer} rx={FRAME} />
      {end("red")}
      {end("white")}
      <rect class="board-light" width={side} height={side} />
      {squaresOf(layout.size).map((square) => {
        const { x, y } = centreOf(square, layout);
        const lit = targets.includes(square);
        const power = lit && compact ? undefined : powerOn(square);
        return (
          <g key={square} class={lit ? "board-square board-target" : "board-square"}>
            <rect x={x - CELL / 2} y={y - CELL / 2} width={CELL} height={CELL} />
            {power && <SquarePower power={power} at={{ x, y }} compact={compact} />}
            {(lit || !compact) && (
              <text class="board-number" x={x} y={power ? y - 22 : y} dy={compact ? "0.35em" : "0"}>
                {square}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
}

interface SquareButtonProps {
  square: Square;
  layout: Layout;
  label: string;
  /** It asks about the piece, and is no answer to a question. */
  isPiece?: boolean;
  onTap: () => void;
}

function SquareButton({ square, layout, label, isPiece, onTap }: SquareButtonProps) {
  const { x, y } = centreOf(square, layout);
  const share = (length: number) => `${(100 * length) / (layout.size * CELL + 2 * FRAME)}%`;
  return (
    <button
      type="button"
      class={isPiece ? "board-tap board-tap-piece" : "board-tap"}
      data-square={square}
      aria-label={label}
      style={{
        left: share(x - CELL / 2 + FRAME),
        top: share(y - CELL / 2 + FRAME),
        width: share(CELL),
        height: share(CELL),
      }}
      onClick={onTap}
    />
  );
}
