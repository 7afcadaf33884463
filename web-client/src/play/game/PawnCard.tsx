import { powerOf, squarePowersOf } from "../../shared/board/pieces";
import type { Scene } from "./useScene";

/** The card of the pawn that was tapped last, whoever's it is. */
export function PawnCard({ scene }: { scene: Scene }) {
  const { asked, players, shown, input } = scene;
  const { options } = asked.state.room.settings;
  const piece = scene.inspected ?? input.gestures?.selected ?? -1;
  const square = asked.position.squares[piece] ?? 0;
  const card = powerOf(piece, shown, options) ?? squarePowersOf(shown, options)[square - 1];
  const side = players[piece]?.side;
  return (
    <div class="pawn-card" aria-live="polite">
      {card && side && <card.Face card={card} side={side} />}
    </div>
  );
}
