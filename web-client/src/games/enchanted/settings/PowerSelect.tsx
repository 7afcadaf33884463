import type { ComponentChildren } from "preact";
import type { PowerId } from "../../../generated/protocol";
import type { Card } from "../cards/cards";
import { PowerIcon } from "../cards/PowerIcon";
import "./powers.css";

interface Props {
  cards: readonly Card[];
  value: PowerId | null;
  /** The words for choosing none. Without them, that is not offered. */
  none?: string;
  onChange(power: PowerId | null): void;
  /** The caption. */
  children: ComponentChildren;
}

/** One power, by name, with its icon beside it. */
export function PowerSelect({ cards, value, none, onChange, children }: Props) {
  const byName = [...cards].sort((a, b) => a.name.localeCompare(b.name));
  const choose = (chosen: string) => onChange(cards.find(({ id }) => id === chosen)?.id ?? null);
  return (
    <label class="power-select">
      <span class="power-select-caption">{children}</span>
      <span>{value && <PowerIcon power={value} />}</span>
      <select
        class="input"
        value={value ?? ""}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {none && <option value="">{none}</option>}
        {byName.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
