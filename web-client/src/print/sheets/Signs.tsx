import type { Side } from "../../generated/protocol";
import { endOf } from "./end-of";
import "../../shared/board/board.css";
import { Crown, SideShape } from "../../shared/board/marks";
import "./signs.css";
import { typeSize } from "./type-size";

/** In em. */
const SHEET_WIDTH = 46.5;
const KINGS_TO_A_SHEET = [1, 2, 3, 4];

/** Badges to cut apart. */
export function KingSigns({ side, army }: { side: Side; army: string }) {
  return (
    <article class="sheet sheet-small badges king-signs">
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
  /** Says what happens there, if the far row makes no kings. */
  atEnd?(own: string, other: string): string;
}

export function EndSign({ side, armies, atEnd }: EndSignProps) {
  const [own, other] = [armies[side], armies[side === "red" ? "white" : "red"]];
  const heading = endOf(own);
  const sentence = atEnd?.(own, other) ?? text.print.signs.crowning[side];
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
