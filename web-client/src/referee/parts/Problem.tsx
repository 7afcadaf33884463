import { useDashboard } from "../context";
import { Glyph } from "./Glyph";

/** Why the last command was refused. It stays mounted, so that screen readers announce it. */
export function Problem() {
  const { problem, dismissProblem } = useDashboard();
  return (
    <div role="alert" class="dash-problem">
      {problem && (
        <p class="problem">
          {problem}
          <button type="button" aria-label={text.referee.dismiss} onClick={dismissProblem}>
            <Glyph name="close" />
          </button>
        </p>
      )}
    </div>
  );
}
