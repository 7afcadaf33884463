import type { GameInfo } from "../../generated/protocol";
import { SpecInput } from "./SpecInput";
import { useOptions } from "./useOptions";

/** A switch or a stepper for each flag and number. Other options have inputs of their own. */
export function OptionInputs({ specs }: { specs: GameInfo["options"] }) {
  const { options, change } = useOptions();
  return (
    <>
      {specs.map(
        (spec) =>
          (spec.type === "flag" || spec.type === "number") && (
            <SpecInput
              key={spec.id}
              spec={spec}
              catalogue={text.setup.options}
              value={options[spec.id]}
              onChange={(value) => change({ [spec.id]: value })}
            />
          ),
      )}
    </>
  );
}
