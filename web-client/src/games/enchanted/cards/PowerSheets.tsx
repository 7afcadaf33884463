import type { JSX } from "preact";
import type { Options } from "../../../generated/protocol";
import { armyName } from "../../../shared/armies";
import { SideMark } from "../../../shared/SideMark";
import { PowerCard } from "./PowerCard";
import { PowerIcon } from "./PowerIcon";
import type { DeckCard } from "./power-deck";
import "./power-sheets.css";

const CARDS_TO_A_SHEET = 4;

/** The game's power cards, to cut apart. */
export function powerSheets(deck: DeckCard[], options: Options): JSX.Element[] {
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
