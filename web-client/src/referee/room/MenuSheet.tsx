import { hostWords, linkTo } from "#host";
import { ForOtherDevices } from "../../shared/ForOtherDevices";
import { LanguagePicker } from "../../shared/LanguagePicker";
import { SaveRoom } from "../../shared/SaveRoom";
import { remembers } from "../../shared/storage";
import { DownloadResults } from "../class/DownloadResults";
import { useDashboard } from "../context";
import { Action, OutLink } from "../parts/Action";
import { Glyph } from "../parts/Glyph";
import { Sheet } from "../parts/Sheet";
import "./menu.css";

export function MenuSheet() {
  const { state, refereeKey, open, ask, actAndClose } = useDashboard();
  const { code, status, score } = state.room;
  const confirm = (type: "reset_score" | "delete_room") => () =>
    ask({ ...text.referee.confirm[type], proceed: () => actAndClose({ type }) });
  // The kit fixes the board's size, with the key that this browser keeps if it can.
  const keyForKit = remembers() ? "" : `#key=${refereeKey}`;
  return (
    <Sheet title={text.referee.menu.title({ code })}>
      <div class="menu-tiles">
        <OutLink glyph="screen" path={`/${code}/watch`}>
          {text.referee.menu.watch}
        </OutLink>
        <OutLink glyph="print" path={`/print?room=${code}${keyForKit}`}>
          {text.referee.menu.print}
        </OutLink>
        {status !== "lobby" && <BeyondLobby />}
        <ForOtherDevices>
          <Action glyph="phone" onPress={() => open({ kind: "move" })}>
            {text.referee.menu.move}
          </Action>
        </ForOtherDevices>
        <SaveRoom room={state.room} class="button">
          <Glyph name="download" />
        </SaveRoom>
        <Action glyph="pencil" onPress={() => open({ kind: "room" })}>
          {text.setup.room.title}
        </Action>
        {score.red + score.white + score.draws > 0 && (
          <Action glyph="undo" onPress={confirm("reset_score")}>
            {text.referee.menu.resetScore}
          </Action>
        )}
        <LanguagePicker named />
        <a class="button" href={linkTo("/")}>
          <Glyph name="exit" />
          <span>{text.common.start}</span>
        </a>
        <Action glyph="bin" look="dash-risky" onPress={confirm("delete_room")}>
          {text.referee.menu.delete}
        </Action>
      </div>
      <Replays />
    </Sheet>
  );
}

/** What the lobby shows by itself, and a game has no room for. */
function BeyondLobby() {
  const { open } = useDashboard();
  return (
    <>
      <ForOtherDevices>
        <Action glyph="scan" onPress={() => open({ kind: "invite" })}>
          {text.referee.menu.invite}
        </Action>
      </ForOtherDevices>
      <Action glyph="clock" onPress={() => open({ kind: "pace" })}>
        {text.referee.menu.settings}
      </Action>
      <Action glyph="plus" onPress={() => open({ kind: "add" })}>
        {hostWords().addOne}
      </Action>
      <Action glyph="minus" onPress={() => open({ kind: "remove" })}>
        {text.referee.removeMany.open}
      </Action>
    </>
  );
}

function Replays() {
  const { code, games, status } = useDashboard().state.room;
  if (games === 0) return null;
  const latestFirst = Array.from({ length: games }, (_, index) => games - index);
  return (
    <>
      <h3>{text.referee.menu.replays}</h3>
      <div class="dash-cluster">
        {latestFirst.map((number) => (
          <OutLink key={number} glyph="play" path={`/${code}/replay/${number}`}>
            {text.referee.menu.game({ number })}
          </OutLink>
        ))}
      </div>
      {(games > 1 || status !== "playing") && <DownloadResults />}
    </>
  );
}
