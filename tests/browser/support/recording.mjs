// A class that points, and the referee's gestures on the board that records it.

import { button } from "./captain.mjs";
import { PHONE } from "./devices.mjs";
import { inspect } from "./inspect.mjs";
import { assertFits, LAPTOP_SCREENS, PHONE_SCREENS } from "./layout.mjs";

export const CLASS = `Ada Ben Cleo Dev Elif Femi Gus Hana Ivo Jade Kofi Lena Mateo Noor Omar Priya
  Quinn Rosa Sam Tariq Uma Viktor Wen Ximena Yusuf Zoe Alexandra Bartholomew`.split(/\s+/);

export const settleButton = (page) => page.getByRole("button", { name: /^Settle round/ });
export const walkedButton = (page) =>
  page.getByRole("region", { name: "Controls" }).getByRole("button", { name: "All in place" });
export const briefing = (page) => page.getByRole("region", { name: "What to call out" });

/** Waits until the piece on `from` has an arrow to `to`. */
export const seeArrow = (page, from, to) =>
  page.locator(`.input-squares [data-square="${from}"][aria-label*="points at ${to}"]`).waitFor();

export const arrowCount = (page) => page.locator(".input-arrow").count();

function eavesdrop() {
  window.spoken = [];
  window.touches = 0;
  speechSynthesis.speak = ({ text }) => text && window.spoken.push(text);
  addEventListener("touchstart", () => window.touches++, true);
}

/** On such a device `window.spoken` lists what it said, and `window.touches` counts fingers. */
export const OVERHEARD = { prepare: (page) => page.addInitScript(eavesdrop) };

export const hear = (page, words) =>
  page.waitForFunction((part) => window.spoken.some((said) => said.includes(part)), words);

/** The middle and the width of each square, with the first in sight. It runs in the page. */
function measure(numbers) {
  const buttons = numbers.map((at) =>
    document.querySelector(`.input-squares [data-square="${at}"]`),
  );
  buttons[0].scrollIntoView({ block: "nearest" });
  return buttons.map((it) => {
    const { x, y, width } = it.getBoundingClientRect();
    return { x: x + width / 2, y: y + width / 2, width };
  });
}

const devtoolsOf = new WeakMap();

async function stroke(page, start, by) {
  if (!devtoolsOf.has(page)) devtoolsOf.set(page, await page.context().newCDPSession(page));
  const touch = (type, ...touchPoints) =>
    devtoolsOf.get(page).send("Input.dispatchTouchEvent", { type, touchPoints });
  await Promise.all([
    touch("touchStart", { x: start.x, y: start.y }),
    touch("touchMove", { x: start.x + by.x, y: start.y + by.y }),
    touch("touchEnd"),
  ]);
}

/** A finger that comes down on a square, and goes `x` squares to the right and `y` down. */
export async function swipeBy(page, from, { x, y }) {
  const [start] = await page.evaluate(measure, [from]);
  await stroke(page, start, { x: x * start.width, y: y * start.width });
}

/** Swipes a piece toward a square, as crookedly as a thumb does, and waits for its arrow. */
export async function swipe(page, from, to) {
  const [start, end] = await page.evaluate(measure, [from, to]);
  await stroke(page, start, { x: 0.7 * (end.x - start.x), y: 1.2 * (end.y - start.y) });
  await seeArrow(page, from, to);
}

/** A step for each recorded person who has one, as `[from, to]`, by a scripted referee's state. */
export function stepsOfAll({ state: { you, seats, position } }) {
  return you.flatMap(({ seat, choices }) => {
    const step = choices?.find(({ kind }) => kind === "step");
    const { piece } = seats.find(({ id }) => id === seat);
    return step ? [[position.squares[piece], step.path[0]]] : [];
  });
}

/** Waits for POINT, swipes each `[from, to]`, and settles the round. */
export async function recordRound(page, moves) {
  await settleButton(page).waitFor();
  for (const [from, to] of moves) await swipe(page, from, to);
  await settleButton(page).tap();
}

/** A started game of a class that points, with the dashboard on a phone. */
export async function pointingGame(field, { names, settings, phones = [], device }) {
  const room = await field.createRoom();
  const referee = await room.referee({ orders_by: "pointing", pace: "manual", ...settings });
  await referee.send("enrol", { people: names.map((name) => ({ name })) });
  const players = await room.players(phones);
  const dashboard = await room.openDashboard({ ...PHONE, ...device });
  await referee.send("start");
  await button(dashboard, "Turn board").waitFor();
  return { room, referee, dashboard, players };
}

/** `needed` must be in sight on every screen, without scrolling. */
export async function inspectRecording(page, name, needed) {
  await inspect(page, `record-${name}`);
  // The board's numbers and names are a picture, and its buttons lie over them.
  const options = { needed, ignore: ".input-board" };
  await assertFits(page, `record-${name}`, { ...PHONE_SCREENS, ...LAPTOP_SCREENS }, options);
}
