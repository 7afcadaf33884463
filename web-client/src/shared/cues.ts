// Speech, beeps and vibration. Each is silently skipped where the browser lacks it, so a cue must
// only ever repeat what the screen shows.

let audio: AudioContext | undefined;

export type Tone = readonly [hertz: number, ms: number];
export const COUNT_TONE: Tone = [660, 150];
export const POINT_TONE: Tone = [1320, 450];

export const canSpeak = () => "speechSynthesis" in window;
export const canVibrate = () => "vibrate" in navigator;

/** An iPhone's silent switch mutes a page's beeps, unless the page can ask otherwise. */
export const overridesSilentMode = () => "audioSession" in navigator;

/** A screen lock leaves the sound interrupted. */
function resumeSound(): void {
  if (document.visibilityState === "visible") audio?.resume().catch(() => {});
}

/** Browsers stay mute until a page has made a sound inside a tap. Call this from one. */
export function unlockSound(): void {
  const Context: typeof AudioContext | undefined =
    window.AudioContext ?? Reflect.get(window, "webkitAudioContext");
  if (overridesSilentMode()) Reflect.get(navigator, "audioSession").type = "playback";
  if (Context) audio ??= new Context();
  resumeSound();
  document.addEventListener("visibilitychange", resumeSound);
  if (canSpeak() && !speechSynthesis.speaking) {
    speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  }
}

/** For a page that sounds by default, since a reload brings no tap. Returns how to stop. */
export function unlockSoundOnTaps(): () => void {
  addEventListener("click", unlockSound);
  return () => removeEventListener("click", unlockSound);
}

export function hush(): void {
  if (canSpeak()) speechSynthesis.cancel();
}

/** Cuts off whatever is being said, unless `queue` is set: stale words would mislead. */
export function speak(sentence: string, { queue = false } = {}): void {
  if (!canSpeak()) return;
  if (!queue) hush();
  const utterance = new SpeechSynthesisUtterance(sentence);
  utterance.lang = text.language;
  speechSynthesis.speak(utterance);
}

export function beep(hertz: number, ms: number): void {
  if (audio?.state !== "running") return;
  const end = audio.currentTime + ms / 1000;
  const tone = audio.createOscillator();
  const volume = audio.createGain();
  tone.type = "triangle";
  tone.frequency.value = hertz;
  volume.gain.setValueAtTime(0.6, audio.currentTime);
  volume.gain.exponentialRampToValueAtTime(0.01, end);
  tone.connect(volume);
  volume.connect(audio.destination);
  tone.start();
  tone.stop(end);
}

/** `pattern` alternates milliseconds on and off. */
export function vibrate(pattern: number[]): void {
  if (canVibrate()) navigator.vibrate(pattern);
}
