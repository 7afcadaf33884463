import { useEffect, useLayoutEffect } from "preact/hooks";
import {
  beep,
  COUNT_TONE,
  hush,
  POINT_TONE,
  speak,
  type Tone,
  unlockSoundOnTaps,
  vibrate,
} from "../shared/cues";
import { isolate } from "../shared/isolate";
import type { RoomState } from "../shared/link/state";
import { useCount } from "../shared/link/useCountdown";
import { Aloud } from "../shared/seat/Aloud";
import type { Standing } from "../shared/seat/standing";
import { labelled, sentences } from "../shared/wording";
import { announcement } from "./announcement";
import type { Preferences } from "./preferences";
import { momentOf, type Scene } from "./scene";

interface Cue {
  words: string;
  tone?: Tone;
  buzz: number[];
}

interface AnnouncerProps {
  state: RoomState;
  standings: Standing[];
  sceneFor(standing: Standing): Scene;
  preferences: Preferences;
}

function currentCue({ state, standings, sceneFor }: AnnouncerProps, count: number | null): Cue {
  const frozen = state.room.pause !== null;
  if (count && !frozen) return { words: String(count), tone: COUNT_TONE, buzz: [40] };
  const lines = standings.map((standing) => announcement(state, standing, sceneFor(standing)));
  const addressed = standings.flatMap(({ name }, index) =>
    lines[index] ? labelled(isolate(name), lines[index]) : [],
  );
  const words = new Set(lines).size === 1 ? (lines[0] ?? "") : sentences(addressed);
  if (frozen) return { words, buzz: [300, 100, 300, 100, 300] };
  return state.phase?.kind === "point"
    ? { words: words || text.seat.point, tone: POINT_TONE, buzz: [200] }
    : { words, buzz: [90, 60, 90] };
}

/** Repeats the screen for those who do not look at it: by screen reader, voice, beep and buzz. */
export function Announcer(props: AnnouncerProps) {
  const { state, preferences } = props;
  const { words, tone, buzz } = currentCue(props, useCount(state));

  useEffect(unlockSoundOnTaps, []);

  useLayoutEffect(() => {
    if (!words) return;
    if (preferences.speech) speak(words);
    if (preferences.beeps && tone) beep(...tone);
    if (preferences.vibration) vibrate(buzz);
  }, [words, momentOf(state)]);

  useEffect(() => {
    if (!preferences.speech) hush();
  }, [preferences.speech]);

  return <Aloud words={words} />;
}
