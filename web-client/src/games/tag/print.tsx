import type { Options, OrdersBy } from "../../generated/protocol";
import { jumping, type Section } from "../../print/sheets/Rules";
import { typeSize } from "../../print/sheets/type-size";
import { Burst } from "../../shared/board/marks";
import type { Description } from "../description";

function rules(options: Options, by: OrdersBy): Section[] {
  const words = text.rules.games.tag;
  const [fuse, limit] = [Number(options.fuse), Number(options.max_rounds)];
  const absence = Number(options.return_after);
  const hasTurns = options.stage_one === true;
  const turns = {
    heading: words.first,
    points: [
      `${words.move} ${jumping(options)}`,
      text.rules.hands({ by }),
      text.rules.king,
      words.firstTag,
    ],
  };
  const rounds = {
    heading: hasTurns ? words.afterTag : words.atOnce,
    points: [
      !hasTurns && words.randomIt,
      `${options.stay ? words.orStay : words.noStay} ${words.point({ by })}`,
      `${options.swap ? words.swap : words.noSwap} ${words.blocked}`,
      options.dodge ? words.dodge : words.noDodge,
      !hasTurns && text.rules.king,
      words.tag,
      fuse > 0 && `${words.fuse({ rounds: fuse })} ${hasTurns ? "" : words.firstFuse}`.trim(),
      absence > 0 && text.rules.comeBack({ rounds: absence }),
    ],
  };
  const decider = absence > 0 ? words.points : words.notIt;
  const winning = {
    heading: text.rules.winning,
    points: [
      `${words.lastOne} ${words.itCannot}`,
      limit > 0 ? `${text.rules.limit({ rounds: limit })} ${decider}` : absence > 0 && decider,
    ],
  };
  return hasTurns ? [turns, rounds, winning] : [rounds, winning];
}

function ItSign({ hasFuse }: { hasFuse: boolean }) {
  return (
    <article class="sheet sheet-small sign">
      <svg viewBox="-62 -62 124 124" role="img" aria-label={text.print.signs.it}>
        <Burst />
        <text dy="0.36em" font-size={typeSize(52, 92, [text.print.signs.it])}>
          {text.print.signs.it}
        </text>
      </svg>
      <p>{hasFuse ? text.print.signs.itHelp : text.print.signs.itHelpWithoutFuse}</p>
    </article>
  );
}

export default {
  rules,
  safety: text.rules.safety.points.tap,
  markers: () => [
    <g key="it" transform="scale(0.8)">
      <Burst />
      <text dy="0.36em" font-size={typeSize(44, 80, [text.print.signs.it])}>
        {text.print.signs.it}
      </text>
    </g>,
  ],
  signs: (options) => [<ItSign key="it" hasFuse={options.fuse !== 0} />],
} satisfies Description["print"];
