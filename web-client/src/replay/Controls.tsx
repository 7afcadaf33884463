import type { Playhead } from "./usePlayhead";

const SYMBOLS = {
  first: "M5 5v14M19 5 9 12l10 7z",
  previous: "M15 5l-7 7 7 7",
  play: "M7 5l12 7-12 7z",
  pause: "M8 5v14M16 5v14",
  next: "M9 5l7 7-7 7",
  last: "M19 5v14M5 5l10 7-10 7z",
};

function Key({ does, onClick }: { does: keyof typeof SYMBOLS; onClick: () => void }) {
  const main = does === "play" || does === "pause";
  return (
    <button
      type="button"
      class={main ? "button primary" : "button"}
      aria-label={text.replay.keys[does]}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={SYMBOLS[does]} />
      </svg>
    </button>
  );
}

export function Controls({ playhead }: { playhead: Playhead }) {
  const { step, last, playing, goTo } = playhead;
  return (
    <div class="replay-controls">
      <input
        type="range"
        min={0}
        max={last}
        value={step}
        aria-label={text.replay.slider}
        aria-valuetext={text.replay.step({ step, last })}
        onInput={(event) => goTo(Number(event.currentTarget.value))}
      />
      <Key does="first" onClick={() => goTo(0)} />
      <Key does="previous" onClick={() => goTo(step - 1)} />
      <Key does={playing ? "pause" : "play"} onClick={playhead.togglePlaying} />
      <Key does="next" onClick={() => goTo(step + 1)} />
      <Key does="last" onClick={() => goTo(last)} />
    </div>
  );
}
