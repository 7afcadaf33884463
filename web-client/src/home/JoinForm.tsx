import { useState } from "preact/hooks";
import { addressOfPage, fetchRoom } from "#host";
import { CODE_LENGTH, tidyCode } from "../shared/address";
import { Door } from "./Door";
import type { Outcome } from "./useWayIn";

export function JoinForm() {
  const [typed, setTyped] = useState("");

  async function join(): Promise<Outcome> {
    const code = tidyCode(typed);
    if (code.length !== CODE_LENGTH) return { problem: text.home.join.incomplete };
    await fetchRoom(code);
    return { address: `/${code}` };
  }

  // The server answers an address that it does not know with this page.
  const wrongAddress = addressOfPage().pathname === "/" ? null : text.home.join.wrongAddress;
  return (
    <Door title={text.home.join.title} onSubmit={join} firstProblem={wrongAddress}>
      <label class="field">
        {text.home.join.code}
        <input
          class="input door-code"
          value={typed}
          placeholder="·····"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button primary big">
        {text.home.join.submit}
      </button>
    </Door>
  );
}
