// Which sentences tell the rules of each game, as its options set them.

import type { Options } from "../generated/protocol";

/** A point that is `false` does not apply. */
export interface Section {
  heading: string;
  points: (string | false)[];
}

const jumping = (options: Options) =>
  options.forced_capture ? text.rules.mustJump : text.rules.mayJump;

function tag(options: Options): Section[] {
  const words = text.rules.games.tag;
  const [fuse, limit] = [Number(options.fuse), Number(options.max_rounds)];
  const absence = Number(options.return_after);
  const hasTurns = options.stage_one === true;
  const turns = {
    heading: words.first,
    points: [
      `${words.move} ${jumping(options)}`,
      text.rules.hands,
      text.rules.king,
      words.firstTag,
    ],
  };
  const rounds = {
    heading: hasTurns ? words.afterTag : words.atOnce,
    points: [
      !hasTurns && words.randomIt,
      `${options.stay ? words.orStay : words.noStay} ${words.point}`,
      `${options.swap ? words.swap : words.noSwap} ${words.blocked}`,
      options.dodge ? words.dodge : words.noDodge,
      !hasTurns && text.rules.king,
      words.tag,
      fuse > 0 && words.fuse({ rounds: fuse }),
      absence > 0 && words.comeBack({ rounds: absence }),
    ],
  };
  const decider = absence > 0 ? words.points : words.notIt;
  const winning = {
    heading: text.rules.winning,
    points: [
      `${words.lastOne} ${words.itCannot}`,
      limit > 0 ? `${words.limit({ rounds: limit })} ${decider}` : absence > 0 && decider,
    ],
  };
  return hasTurns ? [turns, rounds, winning] : [rounds, winning];
}

function enchanted(options: Options): Section[] {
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

function classic(options: Options): Section[] {
  const words = text.rules.games.classic;
  const opening = options.fen ? words.given : words.redFirst;
  return [
    { heading: text.rules.turns, points: [opening, text.rules.hands, words.step] },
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

export const RULE_BOOK = { tag, enchanted, classic };

export type Game = keyof typeof RULE_BOOK;

export const GAMES = Object.keys(RULE_BOOK) as Game[];
