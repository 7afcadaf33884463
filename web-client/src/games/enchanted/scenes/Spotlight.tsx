import type { PieceId, Side, Step } from "../../../generated/protocol";
import { armyName, otherSide } from "../../../shared/armies";
import { SideShape } from "../../../shared/board/marks";
import { powerOf } from "../../../shared/board/pieces";
import { cardsInPlay } from "../../../shared/cards";
import type { FrameProps } from "../../../shared/stage/Stage";
import type { Card } from "../cards/cards";
import { PowerCard } from "../cards/PowerCard";
import "./spotlight.css";

interface Props extends FrameProps {
  step: Step | null;
  /** Who is choosing a move. */
  actor?: PieceId;
}

/** The card of whoever is about to act, or else the step's power or coin flip. */
export function Spotlight({ step, position, players, options, actor }: Props) {
  const shown = (
    piece: PieceId,
    verb: keyof typeof text.stage.spotlight,
    card: Card | undefined,
  ) => {
    const player = players[piece];
    return (
      player &&
      card && (
        <div key={`${step?.index} ${verb}`} class={`spotlight spotlight-${verb}`}>
          <p class="spotlight-caption">{text.stage.spotlight[verb]({ name: player.name })}</p>
          <PowerCard card={card} side={player.side} />
        </div>
      )
    );
  };
  const cardInPlay = cardsInPlay(position, options, step);
  const event = step?.events.find((candidate) => candidate.kind === "power");
  return (
    (actor !== undefined && shown(actor, "has", powerOf(actor, position, options))) ||
    (event && shown(event.piece, event.reason, cardInPlay(event.power, event.piece))) ||
    (position.coin && (
      <Coin key={step?.index} side={position.coin} army={armyName(position.coin, options)} />
    )) ||
    null
  );
}

/** It spins through both faces, and lands on the winner's. The commentary says what they won. */
function Coin({ side, army }: { side: Side; army: string }) {
  const face = (of: Side, look: string) => (
    <svg class={look} viewBox="-56 -56 112 112" aria-hidden="true">
      <circle class="mark mark-sun" r="53" />
      <circle class="coin-rim" r="44" />
      <SideShape side={of} radius={27} />
    </svg>
  );
  return (
    <div class="spotlight coin-flip">
      <div class="coin">
        {face(otherSide(side), "coin-back")}
        {face(side, "coin-front")}
      </div>
      <p>
        <small>{text.stage.coin}</small> {army}
      </p>
    </div>
  );
}
