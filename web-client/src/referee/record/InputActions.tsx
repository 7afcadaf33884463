import type { Input } from "../../shared/input/input";
import { Action } from "../parts/Action";

/** The buttons that go with what is being tapped on the board. */
export function InputActions({ input }: { input: Input | null }) {
  return (
    <>
      {input?.actions?.map(
        (action, place) =>
          action && (
            <Action
              key={place}
              look={action.primary ? "record-action primary" : "record-action"}
              disabled={action.disabled}
              onPress={action.onTap}
            >
              {action.label}
            </Action>
          ),
      )}
    </>
  );
}
