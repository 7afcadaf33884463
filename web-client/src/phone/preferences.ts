import { useStored } from "../shared/useStored";

export interface Preferences {
  speech: boolean;
  beeps: boolean;
  vibration: boolean;
}

/** Thirty phones that all speak at once help nobody, so speech is for those who ask. */
const DEFAULTS: Preferences = { speech: false, beeps: true, vibration: true };

export function usePreferences() {
  const [stored, change] = useStored<Partial<Preferences>>("cues", {});
  return [{ ...DEFAULTS, ...stored }, change] as const;
}
