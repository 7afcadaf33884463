// A captain's page, as a person uses it.

import assert from "node:assert/strict";
import { SMALL_PHONE } from "./devices.mjs";
import { inspect } from "./inspect.mjs";
import { assertFits, PHONE_SCREENS } from "./layout.mjs";
import { eventually } from "./patience.mjs";

export const TABLET = { viewport: { width: 768, height: 1024 }, hasTouch: true };
const SCREENS = {
  ...PHONE_SCREENS,
  tablet: TABLET.viewport,
  "tablet-landscape": { width: 1024, height: 768 },
};

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const heading = (page, name) => page.getByRole("heading", { name, exact: true });
export const square = (page, number) => page.locator(`.input-squares [data-square="${number}"]`);
export const label = (page, number) => square(page, number).getAttribute("aria-label");
export const confirmButton = (page) => page.getByRole("button", { name: /^Confirm/ });

/** The squares in one of the board's states, such as "lit", in ascending order. */
export async function squaresThatAre(page, state) {
  const found = page.locator(`.input-squares [data-state="${state}"]`);
  const squares = await found.evaluateAll((all) => all.map((it) => Number(it.dataset.square)));
  return squares.sort((a, b) => a - b);
}

export async function tapSquares(page, ...squares) {
  for (const number of squares) await square(page, number).click();
}

/** Waits until it is this page's turn, and taps the squares. */
export async function move(page, from, ...path) {
  await square(page, from).and(page.locator("[data-state]")).waitFor();
  await tapSquares(page, from, ...path);
}

export async function centreOf(page, number) {
  const { x, y, width, height } = await square(page, number).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** By finger if the device has a touch screen, and else by mouse. `midway` runs before the drop. */
export async function drag(page, from, to, midway) {
  await square(page, from).click({ trial: true });
  const [start, end] = [await centreOf(page, from), await centreOf(page, to)];
  if (!(await page.evaluate(() => navigator.maxTouchPoints > 0))) {
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: 3 });
    await midway?.();
    return page.mouse.up();
  }
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", start);
  await touch("touchMove", { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
  await touch("touchMove", end);
  await midway?.();
  await touch("touchEnd");
  await devtools.detach();
}

/** `needed` must be in sight on every screen, without scrolling. */
export async function inspectPlay(page, name, needed = []) {
  await inspect(page, `play-${name}`);
  // The board's own numbers and names are a picture, which shrinks with it.
  await assertFits(page, `play-${name}`, SCREENS, { needed, ignore: ".board svg" });
}

/** A room as the start page makes it, on the small board, with a spectator to check the pages by. */
export async function captainsRoom(field, game, captains, settings) {
  const room = await field.createRoom({
    game,
    settings: { captains, size: 6, bot_level: "simple", ...settings },
  });
  const open = (side, device) =>
    field.open(`/${room.code}/play#side=${side}`, { ...SMALL_PHONE, ...device });
  return { room, open, watcher: await room.spectator() };
}

/** Two captains on two phones, once their game has begun. */
export async function twoPhones(field, game, settings, device) {
  const { room, open, watcher } = await captainsRoom(field, game, 2, settings);
  const [red, white] = [await open("red", device), await open("white", device)];
  await watcher.until(({ position }) => position);
  return { room, watcher, red, white };
}

/** Has the referee put the pieces on `from` elsewhere, or off the board with 0. */
export async function rearrange(room, moves, turn) {
  const referee = await room.referee();
  const { squares } = referee.state.position;
  const pieces = Object.entries(moves).map(([from, to]) => ({
    piece: squares.indexOf(Number(from)),
    square: to,
  }));
  await referee.send("correct", { pieces, turn });
}

export async function assertStanding(watcher, ...squares) {
  await watcher.until(
    ({ position }) => squares.every((number) => position.squares.includes(number)),
    `pieces on ${squares}`,
  );
}

/** What the page wants of its captain now. It runs in the page. */
function wanted() {
  const enabled = [...document.querySelectorAll("button:enabled")].map((it) => it.textContent);
  if (document.querySelector(".result")) return "result";
  if (document.querySelector(".cover")) return "cover";
  if (/Pick a power/.test(document.querySelector(".prompt h2")?.textContent)) return "pick";
  if (enabled.includes("Lock in")) return "placing";
  if (enabled.includes("I'm ready")) return "button";
  if (enabled.some((label) => /^Confirm.* (stay|arrows?)$/.test(label))) return "orders";
  // Orders that are in may still be changed, but nothing asks for that.
  if (/^Confirm/.test(document.querySelector(".prompt :disabled")?.textContent)) return false;
  if (enabled.includes("Confirm")) return "confirm";
  if (document.querySelector(".input-squares [data-state=lit]")) return "lit";
  if (document.querySelector("[data-state=movable], [data-state=urged]")) return "piece";
  return enabled.some((label) => ["Back", "No extra move", "No tag"].includes(label)) && "button";
}

/** Gives one of a list, the same in every run. */
function seededPicker(seed = 1) {
  return (items) => {
    seed = (seed * 48271) % 2147483647;
    return items[seed % items.length];
  };
}

async function tapAny(page, pick, ...states) {
  const squares = (await Promise.all(states.map((state) => squaresThatAre(page, state)))).flat();
  if (squares.length > 0) await tapSquares(page, pick(squares));
}

const DEEDS = {
  cover: (page) => page.locator(".cover button").click(),
  async pick(page) {
    await page.locator(".key-list button").first().click();
    await button(page, "Take it").click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
  },
  async placing(page) {
    await button(page, "Lock in").click();
    await button(page, "Lock in").waitFor({ state: "detached" });
  },
  async orders(page, pick) {
    await tapAny(page, pick, "movable");
    await tapAny(page, pick, "lit");
    await confirmButton(page).click();
  },
  confirm: (page) => button(page, "Confirm").click(),
  lit: (page, pick) => tapAny(page, pick, "lit"),
  piece: (page, pick) => tapAny(page, pick, "movable", "urged"),
  button: (page) => page.locator(".prompt .actions button").last().click(),
};

/** Plays on these pages until one shows `until`. Resolves with all that they were asked for. */
export async function playOn(pages, until = "result") {
  const pick = seededPicker();
  const seen = new Set();
  for (let deeds = 0; ; deeds++) {
    assert.ok(deeds < 1500, "The game does not end");
    const [page, want] = await eventually(async () => {
      for (const page of pages) {
        const want = await page.evaluate(wanted);
        if (want) return [page, want];
      }
    }, "a page to ask for something");
    if (want === until) return seen;
    seen.add(want);
    await DEEDS[want](page, pick);
  }
}
