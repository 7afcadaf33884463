import { speak } from "../shared/cues";
import { useFresh } from "../shared/useFresh";
import { whereIsIt, whoIsAround } from "./surroundings";
import type { SeatedView } from "./view";

/** Questions about the board. They show only while a keyboard or a screen reader is on them. */
export function ByEar({ view: { state, standing }, aloud }: { view: SeatedView; aloud: boolean }) {
  const [answer, setAnswer] = useFresh(`${standing.id}/${state.step?.index}`, { words: "" });
  const question = (label: string, key: string, answerTo: typeof whereIsIt) => (
    <button
      type="button"
      class="button small"
      // biome-ignore lint/a11y/noAccessKey: a screen reader keeps plain letters for itself
      accessKey={key}
      onClick={() => {
        const words = answerTo(state, standing);
        setAnswer({ words });
        if (aloud) speak(words);
      }}
    >
      {label}
    </button>
  );
  return (
    <aside class="by-ear">
      {question(text.phone.around.ask, "a", whoIsAround)}
      {state.position?.it !== undefined && question(text.phone.around.askIt, "i", whereIsIt)}
      <p aria-live="assertive">
        {/* A new element, so that the same answer is read out again. */}
        <span key={answer}>{answer.words}</span>
      </p>
    </aside>
  );
}
