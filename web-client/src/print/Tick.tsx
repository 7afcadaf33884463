import type { ComponentChildren } from "preact";

interface Props {
  label: string;
  on: boolean;
  onChange(on: boolean): void;
  /** Goes at the end of the line. */
  children?: ComponentChildren;
}

export function Tick({ label, on, onChange, children }: Props) {
  return (
    <label class="kit-part">
      <input type="checkbox" checked={on} onChange={() => onChange(!on)} />
      {label}
      {children}
    </label>
  );
}
