import { useId, useState } from "preact/hooks";
import { Glyph } from "./Glyph";
import "./inputs.css";

interface Props {
  label: string;
  hint?: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

/** A whole number, to step or to type. What is typed counts on Enter or on leaving the box. */
export function Stepper({ label, hint, value, min, max, onChange }: Props) {
  const id = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const set = (wanted: number) => {
    setTyped(null);
    const allowed = Math.min(max, Math.max(min, wanted));
    if (!Number.isNaN(allowed) && allowed !== value) onChange(allowed);
  };
  return (
    <div class="setting">
      <label for={id}>
        {label} {hint && <small class="dash-hint">{hint}</small>}
      </label>
      <div class="stepper">
        <button
          type="button"
          aria-label={text.referee.less({ what: label })}
          onClick={() => set(value - 1)}
        >
          <Glyph name="minus" />
        </button>
        <input
          id={id}
          type="number"
          inputMode="numeric"
          min={min}
          max={max}
          value={typed ?? value}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={(event) => set(Number.parseInt(event.currentTarget.value, 10))}
        />
        <button
          type="button"
          aria-label={text.referee.more({ what: label })}
          onClick={() => set(value + 1)}
        >
          <Glyph name="plus" />
        </button>
      </div>
    </div>
  );
}
