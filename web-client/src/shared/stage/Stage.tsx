import type { ComponentChildren } from "preact";
import type { Options, Position } from "../../generated/protocol";
import type { Players } from "../board/pieces";
import "./stage.css";

/** What a moment of a game is drawn from. */
export interface FrameProps {
  position: Position;
  players: Players;
  options: Options;
}

interface Props {
  /** What matters most. On a phone it comes before the board. */
  head: ComponentChildren;
  board: ComponentChildren;
  children: ComponentChildren;
  class?: string;
}

/** A board with a column beside it. It fills a wide screen exactly, and scrolls on a phone. */
export function Stage(props: Props) {
  return (
    <main class={`stage ${props.class ?? ""}`}>
      <div class="stage-head">{props.head}</div>
      <div class="stage-board">{props.board}</div>
      <div class="stage-rest">{props.children}</div>
    </main>
  );
}
