import type { Options } from "../../generated/protocol";
import { armyNames } from "../armies";
import { Board, type BoardProps } from "../board/Board";
import { type Players, squarePowersOf } from "../board/pieces";
import { MarksOver, MarksUnder } from "./marks";
import type { Reveal } from "./useReveal";

interface Props extends Omit<BoardProps, "armies" | "squarePowers" | "underlay" | "overlay"> {
  reveal: Reveal;
  players: Players;
  options: Options;
  /** Leaves the arrows on the floor once the step has been played. */
  trails: boolean;
}

/** The board with the arrows, bounces and captures of a step. */
export function RevealBoard({ reveal, players, options, trails, ...board }: Props) {
  const { stage } = reveal;
  const events = stage === "settled" && !trails ? [] : (reveal.step?.events ?? []);
  return (
    <div class={`reveal reveal-${stage}`}>
      <Board
        {...board}
        armies={armyNames(options)}
        squarePowers={squarePowersOf(reveal.position, options)}
        underlay={(layout) => <MarksUnder {...{ reveal, events, players, layout }} />}
        overlay={(layout) => <MarksOver {...{ reveal, events, players, layout }} />}
      />
    </div>
  );
}
