import type { Options } from "../../generated/protocol";
import type { Section } from "../../print/sheets/Rules";
import type { Description } from "../description";
import { powerSheets } from "./cards/PowerSheets";
import { powerDeck } from "./cards/power-deck";

function rules(options: Options): Section[] {
  const words = text.rules.games.enchanted;
  const deal = options.deal as keyof typeof words.deal;
  const dealt = [`${words.deal[deal]} ${words.wear}`, deal !== "by_square" && words.placing];
  const quiet = words.quiet({ lead: Number(options.lead_turns), draw: Number(options.draw_turns) });
  return [
    { heading: words.before, points: options.powers_on_squares ? [words.onSquares] : dealt },
    {
      heading: text.rules.turns,
      points: [text.rules.hands, words.move, words.mustCapture, words.moved, words.farRow],
    },
    { heading: text.rules.winning, points: [words.end, quiet] },
  ];
}

export default {
  rules,
  atEnd: (own, other) => text.print.signs.goingBack({ own, other }),
  cards: ({ options, room, seats, info }) =>
    powerSheets(
      powerDeck(options, seats, room?.powers_by_square, info?.max_per_side?.[8]),
      options,
    ),
} satisfies Description["print"];
