import { useState } from "preact/hooks";
import { hostWords } from "#host";
import type { Side } from "../../generated/protocol";
import { Choices } from "../../shared/Choices";
import { ForOtherDevices } from "../../shared/ForOtherDevices";
import { useDashboard } from "../context";
import { Action } from "../parts/Action";
import { Sheet } from "../parts/Sheet";

/** Makes a seat that is played from the dashboard. */
export function AddSheet() {
  const { armies, actAndClose, open } = useDashboard();
  const [name, setName] = useState("");
  const [side, setSide] = useState<Side>();
  const sides: { value: Side | undefined; label: string }[] = [
    { value: undefined, label: text.referee.add.either },
    { value: "red", label: armies.red },
    { value: "white", label: armies.white },
  ];
  const submit = (event: Event) => {
    event.preventDefault();
    actAndClose({ type: "join", name, side });
  };
  const footer = (
    <button type="submit" form="add-player" class="button primary">
      {text.referee.add.submit}
    </button>
  );
  return (
    <Sheet title={hostWords().addOneTitle} footer={footer}>
      <p>{text.referee.add.advice}</p>
      <form id="add-player" class="dash-stack" onSubmit={submit}>
        <label class="field">
          {text.referee.seat.name}
          <input
            class="input"
            data-first
            autocomplete="off"
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <Choices legend={text.referee.add.side} options={sides} value={side} onChange={setSide} />
      </form>
      <ForOtherDevices>
        <p class="dash-hint">{text.referee.add.teammate}</p>
      </ForOtherDevices>
      <Action glyph="plus" look="dash-choice" onPress={() => open({ kind: "class" })}>
        {text.setup.class.instead}
      </Action>
    </Sheet>
  );
}
