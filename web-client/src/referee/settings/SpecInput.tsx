import type { FlagSpec, NumberSpec, OptionValue } from "../../generated/protocol";
import { Stepper } from "../parts/Stepper";
import { Switch } from "../parts/Switch";

interface Wording {
  label: string;
  hint?: string;
}

/** A server may offer more than the catalogue knows. Such an id stands for itself. */
export function wordingOf(catalogue: Record<string, Wording>, id: string): Wording {
  return catalogue[id] ?? { label: id };
}

interface Props {
  spec: FlagSpec | NumberSpec;
  catalogue: Record<string, Wording>;
  value: OptionValue | undefined;
  onChange(value: number | boolean): void;
}

/** The input for one of the options or times that the server describes. */
export function SpecInput({ spec, catalogue, value = spec.default, onChange }: Props) {
  const wording = wordingOf(catalogue, spec.id);
  if (spec.type === "flag") return <Switch {...wording} on={value === true} onChange={onChange} />;
  return (
    <Stepper {...wording} value={Number(value)} min={spec.min} max={spec.max} onChange={onChange} />
  );
}
