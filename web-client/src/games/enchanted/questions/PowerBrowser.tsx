import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Side } from "../../../generated/protocol";
import type { Card } from "../cards/cards";
import { CardSheet } from "./CardSheet";
import { KeyList } from "./KeyList";

interface PowerBrowserProps {
  cards: Card[];
  side: Side;
  /** The button under an open card. */
  action?(card: Card): ComponentChildren;
}

/** Powers by name. A tap opens the card. */
export function PowerBrowser({ cards, side, action }: PowerBrowserProps) {
  const [open, setOpen] = useState<Card>();
  const keys = cards.map((card) => ({
    label: card.name,
    power: card.id,
    onTap: () => setOpen(card),
  }));
  return (
    <>
      <KeyList keys={keys} />
      {open && (
        <CardSheet card={open} side={side} onClose={() => setOpen(undefined)}>
          {action?.(open)}
        </CardSheet>
      )}
    </>
  );
}
