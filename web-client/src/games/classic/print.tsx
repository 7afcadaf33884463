import type { Options, OrdersBy } from "../../generated/protocol";
import { jumping, type Section } from "../../print/sheets/Rules";
import type { Description } from "../description";

function rules(options: Options, by: OrdersBy): Section[] {
  const words = text.rules.games.classic;
  const opening = options.fen ? words.given : words.redFirst;
  return [
    { heading: text.rules.turns, points: [opening, text.rules.hands({ by }), words.step] },
    {
      heading: words.jumps,
      points: [
        words.jump,
        `${jumping(options)} ${words.jumpOn}`,
        `${text.rules.king} ${words.crownEnds}`,
      ],
    },
    { heading: text.rules.winning, points: [words.end, options.draws === true && words.draws] },
  ];
}

export default {
  rules,
} satisfies Description["print"];
