// The scene that the dashboard's tests start from, and the gestures that they share.

import assert from "node:assert/strict";
import { inspect } from "./inspect.mjs";
import { assertFits, LAPTOP_SCREENS, PHONE_SCREENS } from "./layout.mjs";
import { button, joinByPhone } from "./phone.mjs";

const OTHERS = ["Sam", "Lee", "Ana", "Noor", "Ben", "Zoe", "Max"];

export const ROUNDS_ONLY = { options: { stage_one: false } };

export const press = (scope, name) => button(scope, name).click();
export const sees = (scope, words) => scope.getByText(words).first().waitFor();
export const sheet = (dashboard) => dashboard.getByRole("dialog");
export const panel = (dashboard, name) => dashboard.getByRole("region", { name, exact: true });

/** The roster's row for a name. With `status`, it matches only while it says so. */
export function row(dashboard, name, status = "") {
  const named = dashboard.getByText(name, { exact: true });
  return dashboard.locator(".roster-seat", { has: named, hasText: status });
}

/** Presses the button that sends a sheet's command, and waits for the sheet to close. */
export async function submit(dashboard, name) {
  await sheet(dashboard).getByRole("button", { name }).click();
  await sheet(dashboard).waitFor({ state: "detached" });
}

export async function chooseFromMenu(dashboard, name) {
  await press(dashboard, "Menu");
  await press(sheet(dashboard), name);
}

export const pick = (scope, name) => scope.getByRole("radio", { name, exact: true }).click();

/** Presses a button by the first words on it, which a changing hint follows. */
export const openSheet = (dashboard, name) => dashboard.getByRole("button", { name }).click();

/** The entry for a name in the list of what to read out. */
export const errand = (dashboard, name) =>
  panel(dashboard, "Read out now").getByRole("listitem").filter({ hasText: name });

/** A phone zooms in on a field with smaller text, and a referee reads buttons at arm's length. */
function findSmallControls() {
  const controls = "button, .button, input, select, summary, .choices span";
  return [...document.querySelectorAll(`:is(${controls}), :is(button, .button) *`)]
    .filter((part) => !part.closest("svg, .board") && part.checkVisibility())
    .filter((part) => Number.parseFloat(getComputedStyle(part).fontSize) < 16)
    .map((part) => part.outerHTML.slice(0, 100));
}

/**
 * Besides `inspect`: the state fits every screen, and no control's text is under 16 px. `ignore`
 * selects what overlaps by design, as a board's buttons do its pieces.
 */
export async function inspectDashboard(dashboard, state, ignore = ".board") {
  await inspect(dashboard, `referee-${state}`);
  assert.deepEqual(await dashboard.evaluate(findSmallControls), []);
  const screens = { ...PHONE_SCREENS, ...LAPTOP_SCREENS };
  await assertFits(dashboard, `referee-${state}`, screens, { ignore });
}

/** Waits until a phone's header says this, in which side and square always show. */
export function wears(phone, words) {
  return phone.getByRole("banner").filter({ hasText: words }).waitFor();
}

export const standsOn = (phone, square) => wears(phone, new RegExp(`Square ${square}$`));

export const isTold = (phone, name) => phone.getByRole("img", { name }).waitFor();

/**
 * A lobby of four a side. Kim, on Red's square 1, has a real phone page. The others are scripted,
 * and so is a second referee, which sets scenes and reads the server's state.
 */
export async function gather(field, settings = {}, device = {}) {
  const room = await field.createRoom();
  const referee = await room.referee({ pace: "manual", ...settings });
  const [kim, dashboard] = await Promise.all([
    joinByPhone(room, "Kim"),
    room.openDashboard(device),
  ]);
  const clients = await room.players(OTHERS);
  const players = Object.fromEntries(OTHERS.map((name, index) => [name, clients[index]]));
  await row(dashboard, "Max").waitFor();
  await referee.until(() => referee.named("Max"));
  return { room, referee, dashboard, kim, players };
}

/** The same, with the game started and the first phase of this kind open. */
export async function gatherAndStart(field, phase, settings, device) {
  const scene = await gather(field, settings, device);
  await scene.referee.send("start");
  await scene.referee.skipTo(phase);
  return scene;
}

/** A started game of four a side, all without a phone. No page is open but the dashboard. */
export async function seatAndStart(field, phase, settings, device) {
  const room = await field.createRoom();
  const referee = await room.referee({ pace: "manual", ...settings });
  for (const name of ["Kim", ...OTHERS]) await referee.send("join", { name });
  const dashboard = await room.openDashboard(device);
  await row(dashboard, "Max").waitFor();
  await referee.send("start");
  await referee.skipTo(phase);
  return { room, referee, dashboard };
}
