import { useState } from "preact/hooks";
import type { Choice, Side } from "../../../generated/protocol";
import { armyName } from "../../../shared/armies";
import { SideMark } from "../../../shared/SideMark";
import type { DraftProps } from "../../description";
import { type Card, cardOf } from "../cards/cards";
import { poolOf } from "../cards/lists";
import { PowerIcon } from "../cards/PowerIcon";
import { CardSheet } from "./CardSheet";
import { KeyList } from "./KeyList";

/** The powers to pick from, between each side's picks so far. A tap on any opens its card. */
export function CaptainsDraft({ position, players, options, side, choices, onPick }: DraftProps) {
  const [open, setOpen] = useState<Card>();
  const { powers = [] } = position;
  const choiceOf = ({ id }: Card): Choice | undefined => choices.find(({ power }) => power === id);
  const cards = poolOf(options).filter((card) =>
    choices.length > 0 ? choiceOf(card) : !powers.includes(card.id),
  );
  const choice = open && choiceOf(open);

  function picks(of: Side) {
    const picked = powers.flatMap((id, piece) =>
      id && players[piece]?.side === of ? [cardOf(id, options)] : [],
    );
    return (
      <fieldset
        class="draft-picks"
        aria-label={text.play.draft.picks({ side: armyName(of, options) })}
      >
        <SideMark side={of} />
        {picked.map((card) => (
          <button key={card.id} type="button" aria-label={card.name} onClick={() => setOpen(card)}>
            <PowerIcon power={card.id} />
          </button>
        ))}
      </fieldset>
    );
  }

  return (
    <div class="captains-draft">
      <div class={open && "draft-covered"}>
        {picks("red")}
        {picks("white")}
        <KeyList
          keys={cards.map((card) => ({
            label: card.name,
            power: card.id,
            onTap: () => setOpen(card),
          }))}
        />
      </div>
      {open && (
        <CardSheet card={open} side={side} onClose={() => setOpen(undefined)}>
          {choice && (
            <button type="button" class="button primary" onClick={() => onPick(choice)}>
              {text.seat.takePower}
            </button>
          )}
        </CardSheet>
      )}
    </div>
  );
}
