// Tries one state of a page on each screen that people bring, and looks for overlap and clipping.

import assert from "node:assert/strict";
import { animationsEnded, inspect, screenshot } from "./inspect.mjs";
import { findMisfits, isInSight } from "./misfits.mjs";

/** As wide as Verdana, and wider than any phone's own font. */
const WIDE_FONT = "DejaVu Sans";
const USUAL_TEXT_PX = 16;

/** `text` is the size chosen in the browser's settings. */
export const PHONE_SCREENS = {
  narrow: { width: 320, height: 568 },
  landscape: { width: 568, height: 320 },
  "large-text": { width: 360, height: 640, text: 1.5 },
};
export const LAPTOP_SCREENS = {
  laptop: { width: 1280, height: 800 },
  "laptop-large-text": { width: 1280, height: 800, text: 1.5 },
};
export const BIG_SCREENS = {
  "old-projector": { width: 1024, height: 768 },
  laptop: LAPTOP_SCREENS.laptop,
  projector: { width: 1920, height: 1080 },
};

async function show(page, devtools, { width, height, text = 1 }, font) {
  await page.setViewportSize({ width, height });
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: USUAL_TEXT_PX * text } });
  await page.evaluate(async (family) => {
    document.body.style.fontFamily = family;
    // A page that measures itself does so in one frame, and draws again in the next.
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  }, font);
  await page.evaluate(animationsEnded);
}

/** The faults that `assertFits` fails on, each after the name of its screen. */
export async function layoutFaults(page, name, screens, options = {}) {
  const { needed = [], scrolls = true, ignore } = options;
  const before = page.viewportSize();
  const devtools = await page.context().newCDPSession(page);
  const faults = [];
  for (const [screenName, screen] of Object.entries(screens)) {
    await show(page, devtools, screen, WIDE_FONT);
    await screenshot(page, `${name}-${screenName}`);
    const found = await page.evaluate(findMisfits, { ignore, scrolls });
    for (const locator of needed) {
      if (!(await locator.evaluate(isInSight))) found.push(`${locator} is out of sight`);
    }
    faults.push(...found.map((fault) => `${screenName}: ${fault}`));
  }
  await show(page, devtools, before, "");
  await devtools.detach();
  return faults;
}

/**
 * Fails if, on any of `screens` and in a wide font, words or controls are cut, overlap, or are too
 * small to read. While a modal dialog is open, only that is judged. The options:
 *
 *   needed   locators that must be in sight without scrolling
 *   scrolls  false where the page must be no taller than the screen
 *   ignore   a selector for what overlaps by design, such as a picture
 */
export async function assertFits(page, name, screens, options) {
  const faults = await layoutFaults(page, name, screens, options);
  assert.ok(faults.length === 0, `${name} does not fit:\n${faults.join("\n")}`);
}

/** `inspect` and `assertFits`, for a page that people open on phones, laptops and projectors. */
export async function inspectEverywhere(page, name) {
  await inspect(page, name, { fullPage: true });
  await assertFits(page, name, { ...PHONE_SCREENS, ...LAPTOP_SCREENS, ...BIG_SCREENS });
}
