import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { PieceId, Position, Square } from "../../../generated/protocol";
import { armyNames } from "../../../shared/armies";
import { Board, type BoardProps } from "../../../shared/board/Board";
import { centreOf } from "../../../shared/board/geometry";
import {
  type BoardPiece,
  playersOf,
  positionPieces,
  squarePowersOf,
} from "../../../shared/board/pieces";
import { useSquareFit } from "../../../shared/board/useSquareFit";
import type { RoomState } from "../../../shared/link/state";
import { namesOf } from "../../../shared/seat/names";
import { CardSheet } from "./CardSheet";
import "./powers-play.css";
import type { Standing } from "../../../shared/seat/standing";

interface PawnBoardProps extends Pick<BoardProps, "targets" | "overlay"> {
  state: RoomState;
  standing: Standing;
  /** The state's own, or one that shows a preview or a secret. */
  position: Position;
  /** Takes the taps on the targets, which otherwise are only lit. */
  onTap?(square: Square): void;
  /** Names take the place of the powers, where they fit. A tap still opens a card. */
  named?: boolean;
  /** Keeps the full width, and lets the far end go out of sight. */
  ownEnd?: boolean;
  /** The button under a pawn's card. */
  action?(pawn: BoardPiece, close: () => void): ComponentChildren;
}

/** A pawn hides most of its lit square, so the light goes around it. */
function Halo({ at: { x, y } }: { at: { x: number; y: number } }) {
  const shape = { x: x - 54, y: y - 54, width: 108, height: 108, rx: 22 };
  return (
    <g class="pawn-halo">
      <rect {...shape} />
      <rect {...shape} />
    </g>
  );
}

/** The board of a game with powers, as a seat faces it. A tap on a pawn opens its card. */
export function PawnBoard(props: PawnBoardProps) {
  const { state, standing, position, targets = [], onTap, ownEnd = false } = props;
  const { options } = state.room.settings;
  const { box, fitsNames } = useSquareFit(position.size, ownEnd);
  const named = props.named && fitsNames;
  const [openId, setOpenId] = useState<PieceId>();
  const nameOf = namesOf(state.seats);

  const pawns = positionPieces(position, playersOf(state.seats), options).map((pawn) => ({
    ...pawn,
    hand: state.phase?.hands?.includes(pawn.id),
    ready: standing.own.placing?.some(({ piece, locked }) => piece === pawn.id && locked),
  }));
  const open = pawns.find(({ id }) => id === openId);
  const holder = position.held?.find(({ piece }) => piece === openId)?.by;
  const close = () => setOpenId(undefined);

  return (
    <>
      <div ref={box} class={`fitted-board pawn-board${ownEnd ? " pawn-board-own-end" : ""}`}>
        <Board
          compact={!named}
          size={position.size}
          pieces={named ? pawns.map(({ power: _, ...pawn }) => pawn) : pawns}
          squarePowers={named ? [] : squarePowersOf(position, options)}
          armies={armyNames(options)}
          facing={standing.side}
          highlight={standing.piece ?? undefined}
          targets={targets}
          onTap={onTap}
          onTapPiece={({ id }) => setOpenId(id)}
          overlay={(layout) => (
            <>
              {pawns
                .filter(({ square }) => targets.includes(square) && !named)
                .map(({ id, square }) => (
                  <Halo key={id} at={centreOf(square, layout)} />
                ))}
              {props.overlay?.(layout)}
            </>
          )}
        />
      </div>
      {open && (
        <CardSheet
          title={text.seat.pawn({ who: nameOf(open.id), square: open.square })}
          note={holder === undefined ? undefined : text.seat.heldBy({ who: nameOf(holder) })}
          card={open.power}
          side={open.side}
          onClose={close}
        >
          {props.action?.(open, close)}
        </CardSheet>
      )}
    </>
  );
}
