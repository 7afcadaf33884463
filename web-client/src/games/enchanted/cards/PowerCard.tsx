import type { Side } from "../../../generated/protocol";
import type { Card } from "./cards";
import { PowerDiagram } from "./PowerDiagram";
import { PowerIcon } from "./PowerIcon";

/** A referee's sentence may be longer than this, and then wants the card's full width. */
const WORDY = 100;

interface PowerCardProps {
  card: Card;
  /** The side of the pawn in the diagram. */
  side?: Side;
  /** Sets the diagram under the sentence, as wide as the card, instead of beside it. */
  tall?: boolean;
}

/** As wide as its parent. Every measure follows the font size. */
export function PowerCard({ card, side = "white", tall }: PowerCardProps) {
  const { id, number, name, sentence, parts, house } = card;
  const origin = number === undefined ? text.powers.own : house && text.powers.house;
  return (
    <div
      class={tall ? "power-card power-card-tall" : "power-card"}
      data-parts={parts.length}
      data-wordy={sentence.length > WORDY || undefined}
    >
      <p class="power-head">
        <PowerIcon power={id} />
        <b class="power-name">{name}</b>
        {number !== undefined && <span class="power-number">{number}</span>}
      </p>
      <div class="power-body">
        <p class="power-sentence">
          <span dir="auto">{sentence}</span>
          {origin && <small>{origin}</small>}
        </p>
        {parts.length > 0 && (
          <div class="power-diagrams">
            {parts.map((part) => (
              <PowerDiagram key={part} part={part} power={id} side={side} />
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
