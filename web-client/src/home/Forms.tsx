import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ServerInfo } from "../generated/protocol";
import { Alert } from "../shared/Alert";
import { CODE_LENGTH, tidyCode } from "../shared/address";
import { createRoom, fetchRoom, fetchServerInfo } from "../shared/api";
import { explain } from "../shared/refusal";
import { rememberRoom } from "../shared/storage";
import { GamePicker, type GamePickerProps } from "./GamePicker";

/** Where a form leads, or why it does not. */
type Outcome = { address: string } | { problem: string };

interface DoorProps {
  title: string;
  /** May reject with a Refusal. */
  onSubmit(): Promise<Outcome>;
  /** What is wrong before anything was submitted. */
  firstProblem?: string | null;
  children: ComponentChildren;
}

/** A form that leads to another page. A double tap submits it once. */
function Door({ title, onSubmit, firstProblem = null, children }: DoorProps) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState(firstProblem);
  const form = useRef<HTMLFormElement>(null);

  // On a small screen, the sentence is below the fold.
  useEffect(() => {
    if (problem) form.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [problem]);

  // The back button may bring the page back just as it was left.
  useEffect(() => {
    const reopen = () => setBusy(false);
    addEventListener("pageshow", reopen);
    return () => removeEventListener("pageshow", reopen);
  }, []);

  async function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setProblem(null);
    const outcome = await onSubmit().catch((error) => ({ problem: explain(error) }));
    if ("address" in outcome) {
      location.assign(outcome.address);
    } else {
      setProblem(outcome.problem);
      setBusy(false);
    }
  }

  return (
    <form ref={form} class="card door" aria-label={title} aria-busy={busy} onSubmit={submit}>
      <h2>{title}</h2>
      {children}
      <Alert sentence={problem} />
    </form>
  );
}

export function JoinForm() {
  const [typed, setTyped] = useState("");

  async function join(): Promise<Outcome> {
    const code = tidyCode(typed);
    if (code.length !== CODE_LENGTH) return { problem: text.home.join.incomplete };
    await fetchRoom(code);
    return { address: `/${code}` };
  }

  // The server answers an address that it does not know with this page.
  const wrongAddress = location.pathname === "/" ? null : text.home.join.wrongAddress;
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

export function HostForm({ game, onGame }: GamePickerProps) {
  const [server, setServer] = useState<ServerInfo | null>(null);
  const [hostKey, setHostKey] = useState("");

  useEffect(() => {
    // A failure here shows when someone tries to host, and the page asks again.
    fetchServerInfo().then(setServer, () => {});
  }, []);

  async function host(): Promise<Outcome> {
    setServer(server ?? (await fetchServerInfo()));
    const { code, referee_key } = await createRoom(game, hostKey || undefined);
    rememberRoom(code, { refereeKey: referee_key });
    return { address: `/${code}/referee#key=${referee_key}` };
  }

  return (
    <Door title={text.home.host.title} onSubmit={host}>
      <p>{text.home.host.help}</p>
      <GamePicker game={game} onGame={onGame} />
      {server?.needs_host_key && (
        <label class="field">
          {text.home.host.key}
          <input
            class="input"
            type="password"
            required
            value={hostKey}
            autocomplete="current-password"
            onInput={(event) => setHostKey(event.currentTarget.value)}
          />
        </label>
      )}
      <button type="submit" class="button sunny big">
        {text.home.host.submit}
      </button>
    </Door>
  );
}
