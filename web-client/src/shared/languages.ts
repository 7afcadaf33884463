import { load } from "./storage";

/** What `offers` has for the language chosen on this device, or else for one of the browser's. */
export const inOwnLanguage = <Offer>(offers: (language: string) => Offer) =>
  [load("language", ""), ...(navigator.languages ?? []), navigator.language, "en"]
    .map((tag) => offers(String(tag).toLowerCase().replace(/-.*/, "")))
    .find(Boolean);
