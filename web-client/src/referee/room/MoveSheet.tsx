import { useState } from "preact/hooks";
import { useDashboard } from "../context";
import { Action } from "../parts/Action";
import { SecretLink } from "../parts/SecretLink";
import { Sheet } from "../parts/Sheet";
import { Warning } from "../parts/Warning";

/** The dashboard may be on a projector, so the key shows only after a warning. */
export function MoveSheet() {
  const { refereeKey, close } = useDashboard();
  const [isShown, setShown] = useState(false);
  const footer = (
    <Action look="primary" onPress={isShown ? close : () => setShown(true)}>
      {isShown ? text.referee.done : text.referee.move.show}
    </Action>
  );
  return (
    <Sheet title={text.referee.menu.move} footer={footer}>
      {isShown ? (
        <SecretLink
          path={`/referee#key=${refereeKey}`}
          label={text.referee.move.qr}
          advice={text.referee.move.advice}
        />
      ) : (
        <Warning title={text.referee.move.warning} />
      )}
    </Sheet>
  );
}
