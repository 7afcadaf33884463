import type { JSX } from "preact";
import type { Options, SeatView } from "../../generated/protocol";
import { armyName } from "../../shared/armies";
import { PowerCard } from "../../shared/powers/PowerCard";
import { PowerIcon } from "../../shared/powers/PowerIcon";
import { SideMark } from "../../shared/SideMark";
import { type DeckCard, powerDeck } from "../power-deck";
import "./power-sheets.css";

const CARDS_TO_A_SHEET = 4;

/** The game's power cards, to cut apart. */
export function powerSheets(options: Options, seats: readonly SeatView[]): JSX.Element[] {
  const deck = powerDeck(options, seats);
  return Array.from({ length: Math.ceil(deck.length / CARDS_TO_A_SHEET) }, (_, sheet) => (
    <article key={`powers ${sheet}`} class="sheet sheet-small power-sheet">
      {deck.slice(sheet * CARDS_TO_A_SHEET, (sheet + 1) * CARDS_TO_A_SHEET).map((entry, place) => (
        <Badge key={place} entry={entry} options={options} />
      ))}
    </article>
  ));
}

/** The icon is for those across the floor, and the card for whoever stands next to it. */
function Badge({ entry, options }: { entry: DeckCard; options: Options }) {
  const side = "side" in entry ? entry.side : undefined;
  return (
    <div class={side ? `badge badge-worn badge-${side}` : "badge"}>
      <p class="badge-owner">
        {side && <SideMark side={side} />}{" "}
        {"side" in entry
          ? armyName(entry.side, options)
          : text.board.square({ square: entry.square })}
      </p>
      {"wearer" in entry && entry.wearer && <p class="badge-wearer">{entry.wearer}</p>}
      <div class="badge-icon">
        <PowerIcon power={entry.card.id} />
      </div>
      <PowerCard card={entry.card} side={side} tall={entry.card.parts.length > 1} />
    </div>
  );
}
