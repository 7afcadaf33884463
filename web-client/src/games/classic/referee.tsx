import { useState } from "preact/hooks";
import type { GameInfo } from "../../generated/protocol";
import { useDashboard } from "../../referee/context";
import { Action } from "../../referee/parts/Action";
import { Sheet } from "../../referee/parts/Sheet";
import { OptionInputs } from "../../referee/settings/OptionInputs";
import { useOptions } from "../../referee/settings/useOptions";
import type { Description } from "../description";

const EXAMPLE = "B:W18,24,27,K10:B12,16,20,K22";

function Settings({ game }: { game: GameInfo }) {
  const { open } = useDashboard();
  const { options } = useOptions();
  return (
    <>
      <OptionInputs specs={game.options} />
      <Action
        glyph="pencil"
        look="dash-choice"
        onPress={() => open({ kind: "rules", Sheet: FenSheet })}
      >
        {text.setup.fen.open} {options.fen && <small>{text.setup.fen.inUse}</small>}
      </Action>
    </>
  );
}

/** Whether the text is a position is the server's call. */
function FenSheet() {
  const { options, changeAndClose } = useOptions();
  const [fen, setFen] = useState(String(options.fen ?? ""));
  const submit = (event: Event) => {
    event.preventDefault();
    changeAndClose({ fen: fen.trim() });
  };
  const footer = (
    <>
      <Action onPress={() => changeAndClose({ fen: "" })}>{text.setup.fen.clear}</Action>
      <button type="submit" form="fen" class="button primary" disabled={fen.trim() === ""}>
        {text.setup.fen.submit}
      </button>
    </>
  );
  return (
    <Sheet title={text.setup.fen.open} footer={footer}>
      <form id="fen" onSubmit={submit}>
        <label class="field">
          {text.setup.fen.label}
          <input
            class="input"
            data-first
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            value={fen}
            onInput={(event) => setFen(event.currentTarget.value)}
          />
        </label>
      </form>
      <p>
        {text.setup.fen.help} <code class="dash-example">{EXAMPLE}</code>
      </p>
      <p class="dash-hint">{text.setup.fen.seats}</p>
    </Sheet>
  );
}

export default { Settings } satisfies Description["referee"];
