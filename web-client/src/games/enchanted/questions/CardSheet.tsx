import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Side } from "../../../generated/protocol";
import type { Card } from "../cards/cards";
import { PowerCard } from "../cards/PowerCard";
import "./powers-play.css";

interface CardSheetProps {
  /** Whose card it is. */
  title?: string;
  note?: string;
  card?: Card;
  side: Side;
  onClose(): void;
  /** A button to set beside "Close". */
  children?: ComponentChildren;
}

/**
 * A power's card, laid over the nearest positioned box until it is closed, or the focus moves to
 * something that it covers.
 */
export function CardSheet({ title, note, card, side, onClose, children }: CardSheetProps) {
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    sheet.current?.focus();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  const covers = (node: Node) =>
    sheet.current?.offsetParent?.contains(node) && !sheet.current.contains(node);

  return (
    <div
      ref={sheet}
      class="card-sheet"
      role="dialog"
      aria-label={title ?? card?.name}
      tabIndex={-1}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
      onFocusOut={({ relatedTarget: next }) => {
        if (next instanceof Node && covers(next)) onClose();
      }}
      onClick={({ target }) => target === sheet.current && onClose()}
    >
      {title && <h2>{title}</h2>}
      {note && <p class="card-sheet-note">{note}</p>}
      {card ? <PowerCard card={card} side={side} tall /> : <p class="card">{text.seat.noPower}</p>}
      <div class="question-actions">
        <button type="button" class="button" onClick={onClose}>
          {text.common.close}
        </button>
        {children}
      </div>
    </div>
  );
}
