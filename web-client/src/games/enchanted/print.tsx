import type { Options, OrdersBy } from "../../generated/protocol";
import type { Section } from "../../print/sheets/Rules";
import { typeSize } from "../../print/sheets/type-size";
import { SIDES } from "../../shared/armies";
import type { Description } from "../description";
import { allCards } from "./cards/cards";
import { PowerGlyph } from "./cards/PowerIcon";
import { powerSheets } from "./cards/PowerSheets";
import { powerDeck } from "./cards/power-deck";

function rules(options: Options, by: OrdersBy): Section[] {
  const words = text.rules.games.enchanted;
  const deal = options.deal as keyof typeof words.deal;
  const dealt = [
    `${words.deal[deal]} ${words.wear({ by })}`,
    deal !== "by_square" && words.placing({ by }),
  ];
  const quiet = words.quiet({ lead: Number(options.lead_turns), draw: Number(options.draw_turns) });
  const [absence, limit] = [Number(options.return_after), Number(options.max_rounds)];
  return [
    { heading: words.before, points: options.powers_on_squares ? [words.onSquares] : dealt },
    {
      heading: text.rules.turns,
      points: [
        text.rules.hands({ by }),
        words.move,
        options.least_moved_first ? words.leastMoved : words.mustCapture,
        words.moved({ by }),
        words.farRow,
        absence > 0 && text.rules.comeBack({ rounds: absence }),
      ],
    },
    {
      heading: text.rules.winning,
      points: [
        options.draw_at_one_each === false ? words.end : `${words.end} ${words.oneEach}`,
        options.turn_limit !== false && quiet,
        absence > 0 && words.points,
        limit > 0 && text.rules.limit({ rounds: limit }),
      ],
    },
  ];
}

/** Both sides may be dealt the same power. */
function markers(options: Options) {
  return allCards(options).flatMap(({ id, name }) =>
    SIDES.map((side) => (
      <g key={`${id} ${side}`} class={`marker-${side}`}>
        <rect class="cut-line" x="-40" y="-34" width="80" height="68" rx="8" />
        <g transform="translate(0 -9)">
          <PowerGlyph power={id} size={38} />
        </g>
        <text y="26" font-size={typeSize(14, 74, [name])}>
          {name}
        </text>
      </g>
    )),
  );
}

export default {
  rules,
  safety: text.rules.safety.points.tap,
  markers,
  atEnd: (own, other) => text.print.signs.goingBack({ own, other }),
  cards: ({ options, room, seats, info }) =>
    powerSheets(
      powerDeck(options, seats, room?.powers_by_square, info?.max_per_side?.[8]),
      options,
    ),
} satisfies Description["print"];
