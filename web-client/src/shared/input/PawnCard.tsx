import type { PieceId, Position } from "../../generated/protocol";
import { powerOf, squarePowersOf } from "../board/pieces";
import type { RoomState } from "../link/state";

interface Props {
  state: RoomState;
  /** The position on show, which may hold a side's secret powers. */
  shown: Position;
  piece?: PieceId;
}

/** The card that a pawn acts with, whoever's it is. */
export function PawnCard({ state: { room, seats, position }, shown, piece = -1 }: Props) {
  const { options } = room.settings;
  const square = position?.squares[piece] ?? 0;
  const card = powerOf(piece, shown, options) ?? squarePowersOf(shown, options)[square - 1];
  const side = seats.find((seat) => seat.piece === piece)?.side;
  return (
    <div class="pawn-card" aria-live="polite">
      {card && side && <card.Face card={card} side={side} />}
    </div>
  );
}
