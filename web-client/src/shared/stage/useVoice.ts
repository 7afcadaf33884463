import { useLayoutEffect } from "preact/hooks";
import { beep, COUNT_TONE, hush, POINT_TONE, speak } from "../cues";
import { type Call, isUrgent } from "./call";

/** What to say about a step, once for each `key`. */
export interface Spoken {
  key: string;
  words: string;
}

/** Reads out the news and the calls. News and urgent calls cut in; other calls wait their turn. */
export function useVoice(on: boolean, call: Call | null, news: Spoken | undefined): void {
  useLayoutEffect(() => {
    if (on && news?.words) speak(news.words);
  }, [news?.key]);

  const words = call?.spoken ?? call?.headline;
  useLayoutEffect(() => {
    if (!on || !call || !words) return;
    // Some voices spell out a word in capitals.
    speak(isUrgent(call) ? words.toLowerCase() : words, { queue: !isUrgent(call) });
    if (call.tone === "count") beep(...COUNT_TONE);
    if (call.tone === "point") beep(...POINT_TONE);
  }, [words]);

  useLayoutEffect(() => (on ? hush : undefined), [on]);
}
