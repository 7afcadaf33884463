import { useEffect, useState } from "preact/hooks";
import type { PieceId } from "../generated/protocol";
import { hush, speak, unlockSound } from "../shared/cues";
import { type Call, isUrgent } from "./call";
import type { Bulletin } from "./news";

// About as much as can be said while people walk.
const MOST_SENTENCES = 4;

export interface Announcer {
  on: boolean;
  /** Call it inside a tap, or the browser stays mute. */
  toggle(): void;
}

/** What to say about a step. The followed player's news comes first. */
function script({ remarks, digest }: Bulletin, followed: PieceId | undefined): string {
  const own = remarks.filter(
    (remark) => followed !== undefined && remark.pieces.includes(followed),
  );
  const chosen = [...new Set([...own, ...digest])].slice(0, MOST_SENTENCES);
  return chosen.map((remark) => remark.sentence).join(" ");
}

/** Reads out the news and the calls. News and urgent calls cut in; other calls wait their turn. */
export function useAnnouncer(
  call: Call | null,
  latest: Bulletin | undefined,
  followed: PieceId | undefined,
): Announcer {
  const [on, setOn] = useState(false);

  useEffect(() => {
    if (on && latest) {
      speak(script(latest, followed));
    }
  }, [latest?.key]);

  useEffect(() => {
    if (on && call) {
      // Some voices spell out a word in capitals.
      const words = isUrgent(call) ? call.headline.toLowerCase() : call.headline;
      speak(words, { queue: !isUrgent(call) });
    }
  }, [call?.headline]);

  function toggle() {
    setOn(!on);
    if (on) {
      hush();
    } else {
      unlockSound();
      speak(text.watch.tools.voiceOn);
    }
  }
  return { on, toggle };
}
