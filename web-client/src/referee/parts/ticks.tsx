import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Action } from "./Action";
import "./ticks.css";

/** A list of checkboxes, in which only what is still `offered` counts as ticked. */
export function useTicks<Id>(offered: Id[], initial: Id[] = []) {
  const [wanted, set] = useState(initial);
  const ticked = offered.filter((id) => wanted.includes(id));
  const toggle = (id: Id) =>
    set(ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id]);
  return { ticked, set, toggle };
}

interface ListProps<Id> {
  items: { id: Id; label: ComponentChildren }[];
  ticks: { ticked: Id[]; toggle(id: Id): void };
  /** For short labels, which fit two abreast on a phone. */
  narrow?: boolean;
}

export function TickList<Id extends string | number>({ items, ticks, narrow }: ListProps<Id>) {
  return (
    <div class={narrow ? "ticks ticks-narrow" : "ticks"}>
      {items.map(({ id, label }) => (
        <label key={id}>
          <input
            type="checkbox"
            checked={ticks.ticked.includes(id)}
            onChange={() => ticks.toggle(id)}
          />
          {label}
        </label>
      ))}
    </div>
  );
}

interface ShortcutsProps<Id> {
  shortcuts: { label: string; ids: Id[] }[];
  onPick(ids: Id[]): void;
}

/** Buttons that each tick a whole set, and nothing else. */
export function TickShortcuts<Id>({ shortcuts, onPick }: ShortcutsProps<Id>) {
  return (
    <div class="dash-cluster">
      {shortcuts.map(({ label, ids }) => (
        <Action key={label} look="small" onPress={() => onPick(ids)}>
          {label}
        </Action>
      ))}
    </div>
  );
}
