import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Replay } from "../generated/protocol";
import { occasionIn } from "./game-file";
import { notationOf, numbered } from "./notation";
import type { Playhead } from "./usePlayhead";

/** A recorded game has no people to talk about. Its story is its moves, each a way to its step. */
export function MoveList({ replay, playhead }: { replay: Replay; playhead: Playhead }) {
  const { frames, heading } = replay;
  const moves = useMemo(() => {
    const written = frames.slice(1).map(({ step }) => notationOf(step) ?? "…");
    return numbered(written, frames[0].position);
  }, [replay]);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const box = list.current;
    const current = box?.querySelector<HTMLElement>("[aria-current]");
    // Only the list scrolls: on a phone, scrollIntoView would push the board off the screen.
    if (box) box.scrollTop = (current?.offsetTop ?? 0) - box.clientHeight / 2;
  }, [playhead.step]);

  const result = heading?.result && text.commentary.winner[heading.result];
  return (
    <>
      <p class="replay-occasion">{[occasionIn(heading), result].filter(Boolean).join(" · ")}</p>
      <ol
        ref={list}
        class={`replay-story replay-moves replay-moves-${frames[0].position.turn}-first`}
        aria-label={text.replay.file.moves}
      >
        {moves.map((move, index) => (
          <li key={index}>
            <button
              type="button"
              aria-current={index + 1 === playhead.step ? "step" : undefined}
              onClick={() => playhead.goTo(index + 1)}
            >
              {move}
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
