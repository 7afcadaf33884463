import type { Options, Side } from "../../generated/protocol";
import type { Players } from "../../shared/board/pieces";
import { wordFrame } from "./move-words";
import type { Frame } from "./useFrames";

interface MovesProps {
  frames: readonly Frame[];
  players: Players;
  options: Options;
  /** The side whose pieces are "yours". Nobody's, on a device that both captains hold. */
  own?: Side;
  /** There are real pieces to move, so every line shows, and says what to do. */
  real: boolean;
}

/** The latest steps in words. A screen reader hears them all; the eye has the board for most. */
export function Moves({ frames, ...teller }: MovesProps) {
  const lines = frames.flatMap((frame) =>
    wordFrame(frame, teller).map((line, at) => ({ ...line, key: `${frame.step.index} ${at}` })),
  );
  return (
    <div class={teller.real ? "moves moves-real" : "moves"} role="log" aria-label={text.play.moves}>
      {lines.map(({ key, sentence, isNews }) => (
        <p key={key} class={teller.real || isNews ? "move" : "visually-hidden"}>
          {sentence}
        </p>
      ))}
    </div>
  );
}
