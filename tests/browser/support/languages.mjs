import { readCatalogue } from "../../../web-client/catalogue.mjs";

/** Each language's sentences, by its code. */
export const WORDS = readCatalogue();
export const TRANSLATIONS = Object.keys(WORDS).filter((code) => code !== "en");

/** Picks a language by its own name, and waits for the page in it. */
export async function pickLanguage(page, code) {
  const picker = page.locator(".language select").filter({ visible: true }).last();
  await picker.selectOption({ label: WORDS[code].name });
  await page.locator(`html[lang="${code}"]`).waitFor();
}
