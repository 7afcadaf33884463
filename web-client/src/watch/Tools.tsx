import { linkTo } from "#host";
import type { PublicView } from "../generated/protocol";
import { canSpeak } from "../shared/cues";
import { LanguagePicker } from "../shared/LanguagePicker";
import { type Following, FollowPicker } from "./Following";
import type { Announcer } from "./useAnnouncer";

interface Props {
  view: PublicView;
  following: Following;
  announcer: Announcer;
}

function toggleFullScreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  // A browser that declines leaves the page as it was.
  change.catch(() => {});
}

/** The few things that a spectator can press. */
export function Tools({ view: { room, seats }, following, announcer }: Props) {
  return (
    <nav class="watch-tools" aria-label={text.watch.tools.label}>
      {seats.length > 0 && (
        <FollowPicker seats={seats} options={room.settings.options} following={following} />
      )}
      {canSpeak() && (
        <button
          type="button"
          class="button small"
          aria-pressed={announcer.on}
          onClick={announcer.toggle}
        >
          {text.watch.tools.voice}
        </button>
      )}
      {document.fullscreenEnabled && (
        <button type="button" class="button small watch-wide-only" onClick={toggleFullScreen}>
          {text.watch.tools.fullScreen}
        </button>
      )}
      {room.games > 0 && (
        <a class="button small" href={linkTo(`/${room.code}/replay/${room.games}`)}>
          {text.watch.tools.replays}
        </a>
      )}
      <LanguagePicker />
      {announcer.on && <p class="watch-voice-help">{text.watch.tools.voiceHelp}</p>}
    </nav>
  );
}
