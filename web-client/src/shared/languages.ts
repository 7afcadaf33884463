/** What `offers` has for the first of the browser's languages that it has at all. */
export const inOwnLanguage = <Offer>(offers: (language: string) => Offer) =>
  [...(navigator.languages ?? []), navigator.language, "en"]
    .map((tag) => offers(tag.toLowerCase().replace(/-.*/, "")))
    .find(Boolean);
