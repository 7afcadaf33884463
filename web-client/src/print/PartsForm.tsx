import { Tick } from "./Tick";

export const FLOOR_PARTS = ["poster", "rules", "plan", "signs", "bibs", "powers", "cards"] as const;
export const TABLE_PARTS = ["board", "tokens"] as const;
export type Part = (typeof FLOOR_PARTS | typeof TABLE_PARTS)[number];

interface Props {
  offered: readonly Part[];
  leftOut: readonly Part[];
  onChange: (leftOut: Part[]) => void;
  count: (part: Part) => number;
}

/** Which of the kit's parts to print. */
export function PartsForm({ offered, leftOut, onChange, count }: Props) {
  const include = (part: Part, isIn: boolean) =>
    onChange(isIn ? leftOut.filter((other) => other !== part) : [...leftOut, part]);
  return (
    <fieldset class="card">
      <legend>{text.print.parts.legend}</legend>
      {offered
        .filter((part) => count(part) > 0)
        .map((part) => (
          <Tick
            key={part}
            label={text.print.parts[part]}
            on={!leftOut.includes(part)}
            onChange={(isIn) => include(part, isIn)}
          >
            <span aria-hidden="true">× {count(part)}</span>
          </Tick>
        ))}
    </fieldset>
  );
}
