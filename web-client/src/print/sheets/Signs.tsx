import type { Side } from "../../generated/protocol";
import { endOf } from "./end-of";
import "../../shared/board/board.css";
import { Burst, Crown, SideShape } from "../../shared/board/marks";
import "./signs.css";
import { typeSize } from "./type-size";

/** In em. */
const SHEET_WIDTH = 46.5;
const KINGS_TO_A_SHEET = [1, 2, 3, 4];

export function ItSign({ hasFuse }: { hasFuse: boolean }) {
  return (
    <article class="sheet sheet-small sign">
      <svg viewBox="-62 -62 124 124" role="img" aria-label={text.print.signs.it}>
        <Burst />
        <text dy="0.36em" font-size={Math.min(52, 115 / text.print.signs.it.length)}>
          {text.print.signs.it}
        </text>
      </svg>
      <p>{hasFuse ? text.print.signs.itHelp : text.print.signs.itHelpWithoutFuse}</p>
    </article>
  );
}

/** Badges to cut apart. */
export function KingSigns({ side, army }: { side: Side; army: string }) {
  return (
    <article class="sheet sheet-small king-signs">
      {KINGS_TO_A_SHEET.map((badge) => (
        <div key={badge} class="sign">
          <svg viewBox="-42 -62 84 102" aria-hidden="true">
            <SideShape side={side} />
            <g transform="translate(0 -36) scale(1.3)">
              <Crown />
            </g>
          </svg>
          <p>{text.common.king}</p>
          <small>{army}</small>
        </div>
      ))}
    </article>
  );
}

interface EndSignProps {
  side: Side;
  armies: Record<Side, string>;
  /** Whether the far row makes kings in this game. No such game renames the armies. */
  crowns: boolean;
}

export function EndSign({ side, armies, crowns }: EndSignProps) {
  const [own, other] = [armies[side], armies[side === "red" ? "white" : "red"]];
  const heading = endOf(own);
  const sentence = crowns
    ? text.print.signs.crowning[side]
    : text.print.signs.goingBack({ own, other });
  const fit = (words: string, usual: number) => ({
    fontSize: `${typeSize(usual, SHEET_WIDTH, words.split(" "))}em`,
  });
  return (
    <article class={`sheet sheet-small sign sign-${side}`}>
      <svg viewBox="-48 -38 96 76" aria-hidden="true">
        <SideShape side={side} />
      </svg>
      <h2 style={fit(heading, 6.4)}>{heading}</h2>
      <p style={fit(sentence, 2.8)}>{sentence}</p>
    </article>
  );
}
