import { useId } from "preact/hooks";
import "./choices.css";

interface Props<Value> {
  legend: string;
  /** For a legend that only screen readers need. */
  plain?: boolean;
  options: readonly { value: Value; label: string; detail?: string }[];
  value: Value;
  hint?: string;
  onChange(value: Value): void;
}

/** One of a few, as a row of chips. */
export function Choices<Value>({ legend, plain, options, value, hint, onChange }: Props<Value>) {
  const name = useId();
  return (
    <fieldset class="choices" aria-describedby={hint ? `${name}-hint` : undefined}>
      <legend class={plain ? "visually-hidden" : undefined}>{legend}</legend>
      <div class="choices-row">
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              aria-label={option.detail && option.label}
              aria-describedby={option.detail && `${name}-${option.value}`}
              onChange={() => onChange(option.value)}
            />
            <span>
              {option.label}
              {option.detail && <small id={`${name}-${option.value}`}>{option.detail}</small>}
            </span>
          </label>
        ))}
      </div>
      {hint && (
        <p class="choices-hint" id={`${name}-hint`}>
          {hint}
        </p>
      )}
    </fieldset>
  );
}
