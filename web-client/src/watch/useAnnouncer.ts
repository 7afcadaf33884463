import { useState } from "preact/hooks";
import type { PieceId } from "../generated/protocol";
import { speak, unlockSound } from "../shared/cues";
import { sayBriefing } from "../shared/stage/briefing";
import type { Call } from "../shared/stage/call";
import { useVoice } from "../shared/stage/useVoice";
import type { Bulletin } from "./news";

// About as much as can be said while people walk.
const MOST_SENTENCES = 4;

export interface Announcer {
  on: boolean;
  /** Call it inside a tap, or the browser stays mute. */
  toggle(): void;
}

/** What to say about a step. The followed player's news comes first. */
function script({ remarks, digest, briefing }: Bulletin, followed: PieceId | undefined): string {
  const own = remarks.filter(
    (remark) => followed !== undefined && remark.pieces.includes(followed),
  );
  if (briefing) return sayBriefing([...own, ...briefing]);
  const chosen = [...new Set([...own, ...digest])].slice(0, MOST_SENTENCES);
  return chosen.map((remark) => remark.sentence).join(" ");
}

/** The big screen's voice, which is off until someone asks for it. */
export function useAnnouncer(
  call: Call | null,
  latest: Bulletin | undefined,
  followed: PieceId | undefined,
): Announcer {
  const [on, setOn] = useState(false);
  useVoice(on, call, latest && { key: latest.key, words: script(latest, followed) });

  function toggle() {
    setOn(!on);
    if (on) return;
    unlockSound();
    speak(text.watch.tools.voiceOn);
  }
  return { on, toggle };
}
