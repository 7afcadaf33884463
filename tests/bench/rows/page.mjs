// The single page in Chromium, with the processor slowed four times.

import { pathToFileURL } from "node:url";
import { button } from "../../browser/support/captain.mjs";
import { borrowChromium, returnChromium } from "../../browser/support/chromium.mjs";
import { inProject } from "../load/servers.mjs";

const SLOWDOWN = 4;
const RUNS = 7;
const TURNS = 6;

/** Notes when the start page has its buttons, and how long each tap takes to be painted. */
function keepTimes() {
  window.taps = [];
  addEventListener(
    "click",
    ({ timeStamp }) =>
      requestAnimationFrame(() =>
        setTimeout(() => window.taps.push(performance.now() - timeStamp)),
      ),
    true,
  );
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".ways")) return;
    observer.disconnect();
    requestAnimationFrame(() =>
      setTimeout(() => Object.assign(window, { usable: performance.now() })),
    );
  }).observe(document, { subtree: true, childList: true });
}

async function openSlowly(browser) {
  const page = await browser.newPage({ viewport: { width: 1024, height: 768 }, locale: "en-US" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(keepTimes);
  await page.goto(pathToFileURL(inProject("build/dist/livingboard.html")).href);
  return page;
}

async function timeStart(browser) {
  const page = await openSlowly(browser);
  await page.waitForFunction(() => window.usable);
  const usable = await page.evaluate(() => window.usable);
  await button(page, "Host a game").click();
  await button(page, "Add your class").waitFor();
  const inRoom = await page.evaluate(() => performance.now());
  await page.close();
  return { usable, inRoom };
}

/** After each move, the board is turned again and again until the strong bot has replied. */
async function timeTaps(browser) {
  const page = await openSlowly(browser);
  await page.getByRole("radio", { name: /^Classic/ }).click();
  await button(page, "Play the computer").click();
  for (const name of ["Red", "Strong"]) await page.getByRole("radio", { name }).click();
  await button(page, "Play").click();
  const mine = page.locator(".input-squares [data-state]");
  const lit = page.locator(".input-squares [data-state=lit]");
  const taps = [];
  for (let turn = 0; turn < TURNS; turn++) {
    await mine.first().waitFor();
    if ((await lit.count()) === 0) await mine.last().click();
    while ((await lit.count()) > 0) await lit.first().click();
    await page.evaluate(() => window.taps.splice(0));
    const { x, y } = await button(page, "Turn the board").boundingBox();
    do await page.mouse.click(x + 5, y + 5);
    while ((await mine.count()) === 0);
    taps.push(...(await page.evaluate(() => window.taps)));
  }
  await page.close();
  return taps;
}

export async function page() {
  const browser = await borrowChromium();
  const starts = [];
  for (let run = 0; run < RUNS; run++) starts.push(await timeStart(browser));
  const taps = await timeTaps(browser);
  returnChromium();
  return {
    page_usable_ms: starts.map(({ usable }) => usable),
    page_in_room_ms: starts.map(({ inRoom }) => inRoom),
    page_tap_ms: taps,
    page_taps: taps.length,
  };
}
