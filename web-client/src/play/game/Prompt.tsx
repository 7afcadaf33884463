import type { Action, Input } from "../../shared/input/input";
import type { RoomState } from "../../shared/link/state";
import { useCount, useCountdown } from "../../shared/link/useCountdown";

interface PromptProps {
  input: Input;
  state: RoomState;
  /** Whose question it is, on a device that both captains hold. */
  army?: string;
}

export function Prompt({ input: { title, hint, warns, actions = [] }, state, army }: PromptProps) {
  return (
    <section class="prompt">
      <div class="prompt-words" aria-live="polite">
        <h2>{army && title ? text.play.turn.of({ side: army, title }) : title}</h2>
        {hint && <p class={warns ? "prompt-warning" : undefined}>{hint}</p>}
      </div>
      <Timer state={state} />
      <Actions actions={actions} />
    </section>
  );
}

function Timer({ state }: { state: RoomState }) {
  const count = useCount(state);
  const left = useCountdown(state.clock);
  if (left === null || state.phase?.kind === "point") return null;
  const seconds = count ?? Math.ceil(left / 1000);
  return (
    <p
      class={count ? "timer timer-count" : "timer"}
      role="timer"
      aria-label={text.common.secondsLeft({ seconds })}
    >
      {seconds}
    </p>
  );
}

export function Actions({ actions }: { actions: (Action | false | undefined)[] }) {
  if (!actions.some(Boolean)) return null;
  return (
    <div class={actions.length > 2 ? "actions" : "actions actions-few"}>
      {actions.map(
        (action, place) =>
          action && (
            <button
              key={place}
              type="button"
              class={action.primary ? "button primary" : "button"}
              disabled={action.disabled}
              onClick={action.onTap}
            >
              {action.label}
            </button>
          ),
      )}
    </div>
  );
}
