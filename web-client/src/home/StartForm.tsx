import { useEffect, useRef, useState } from "preact/hooks";
import { createRoom, hostWords, reachesOthers } from "#host";
import type { ServerInfo } from "../generated/protocol";
import { Alert } from "../shared/Alert";
import { Icon } from "../shared/Icon";
import { rememberRoom } from "../shared/storage";
import { Door } from "./Door";
import { DuelChoices } from "./DuelChoices";
import { type Opponent, settingsFor, sideFor, useDuel } from "./duel";
import { GamePicker, type GamePickerProps } from "./GamePicker";
import { HostKey } from "./HostKey";
import type { Outcome } from "./useWayIn";

interface Props extends GamePickerProps {
  server: ServerInfo | null;
  askServer(): Promise<ServerInfo>;
}

const HOSTED = reachesOthers ? undefined : ({ orders_by: "pointing" } as const);

/** The three ways into a new room: against the computer, against a friend, or as its referee. */
export function StartForm({ game, onGame, server, askServer }: Props) {
  const [hostKey, setHostKey] = useState("");
  const [opponent, setOpponent] = useState<Opponent | null>(null);
  const [duel, changeDuel] = useDuel(game);
  const sharesDevice = useRef(false);

  async function start(): Promise<Outcome> {
    await askServer();
    const settings = opponent ? settingsFor(duel, opponent) : HOSTED;
    const { code, referee_key } = await createRoom(game, hostKey || undefined, settings);
    rememberRoom(code, { refereeKey: referee_key });
    if (!opponent) return { address: `/${code}/referee#key=${referee_key}` };
    const isShared = opponent === "friend" && sharesDevice.current;
    return { address: `/${code}/play#side=${isShared ? "both" : sideFor(duel)}` };
  }

  return (
    <Door title={opponent ? text.home[opponent].title : text.home.host.title} onSubmit={start}>
      <GamePicker game={game} onGame={onGame} brief={opponent !== null} />
      {opponent && <DuelChoices {...{ game, duel, opponent, server }} onChange={changeDuel} />}
      {server?.needs_host_key && <HostKey value={hostKey} onInput={setHostKey} />}
      {server?.forgets && <Alert sentence={text.home.forgets} />}
      {opponent ? (
        <Begin
          opponent={opponent}
          onPress={(isShared) => {
            sharesDevice.current = isShared;
          }}
          onBack={() => setOpponent(null)}
        />
      ) : (
        <Ways onOpponent={setOpponent} />
      )}
    </Door>
  );
}

function Ways({ onOpponent }: { onOpponent(opponent: Opponent): void }) {
  return (
    <div class="ways">
      {(["computer", "friend"] as const).map((opponent) => (
        <button
          key={opponent}
          type="button"
          class="button primary"
          onClick={() => onOpponent(opponent)}
        >
          {text.home[opponent].title}
        </button>
      ))}
      <button type="submit" class="button sunny ways-wide" aria-describedby="host-help">
        {text.home.host.submit}
      </button>
      <p id="host-help" class="ways-wide">
        {hostWords().hosting}
      </p>
    </div>
  );
}

interface BeginProps {
  opponent: Opponent;
  /** Comes just before the form is submitted. */
  onPress(sharesDevice: boolean): void;
  onBack(): void;
}

function Begin({ opponent, onPress, onBack }: BeginProps) {
  const first = useRef<HTMLButtonElement>(null);
  // The button that led here is gone, and on a small screen this one is below the fold.
  useEffect(() => first.current?.focus(), []);
  const mayInvite = opponent === "friend" && reachesOthers;
  return (
    <div class="ways">
      <button
        ref={first}
        type="submit"
        class={mayInvite ? "button primary" : "button primary ways-wide"}
        onClick={() => onPress(true)}
      >
        {mayInvite ? text.home.friend.here : text.home.computer.submit}
      </button>
      {mayInvite && (
        <button type="submit" class="button primary" onClick={() => onPress(false)}>
          {text.home.friend.invite}
        </button>
      )}
      <button type="button" class="ways-wide ways-back" onClick={onBack}>
        <Icon name="back" /> {text.common.back}
      </button>
    </div>
  );
}
