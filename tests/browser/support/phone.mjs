// A small game with one real phone in it, and the words for what that phone shows.

import assert from "node:assert/strict";
import { SMALL_PHONE } from "./devices.mjs";
import { inspect } from "./inspect.mjs";
import { assertFits, PHONE_SCREENS } from "./layout.mjs";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const tap = (page, name) => button(page, name).tap();
export const seeHeading = (page, name) =>
  page.getByRole("heading", { name, exact: true }).waitFor();
export const seeText = (page, words) => page.getByText(words, { exact: true }).first().waitFor();
export const seeAlert = (page, words) => page.getByRole("alert").getByText(words).waitFor();
export const seeInstruction = (page, name) =>
  page.getByRole("img", { name, exact: true }).waitFor();
export const seeSquare = (page, square) =>
  page.getByRole("banner").getByText(String(square), { exact: true }).waitFor();

/** Taps `control`, and the same spot again once `changed()` has seen what the first tap did. */
export async function tapTwice(control, changed) {
  const page = control.page();
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const tapSpot = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  // The page's time stands still, so that the taps are close however slow the machine is.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  await tapSpot();
  await changed();
  await page.clock.runFor(400);
  await tapSpot();
  await page.clock.resume();
}

/** A device on which `tapTwice` can stop the time. */
export const WITH_CLOCK = { prepare: (page) => page.clock.install() };

function findMisfits() {
  const boxes = document.querySelectorAll("html, main, .placard, .footnote, .watching-news");
  const overfull = [...boxes].filter(
    (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1,
  );
  const tooSmall = [...document.querySelectorAll("button")].filter(
    (key) => Math.min(key.offsetWidth, key.offsetHeight) < 38,
  );
  return [...overfull, ...tooSmall].map((node) => node.cloneNode().outerHTML);
}

/** What must show without scrolling, wherever a screen has it. */
const NEEDED = ".badge-square, .count-button, .placard .figure";
/** These lie over the page by design. */
const OVERLAYS = ".link-banner, .tap-cover, .board-tap";

/**
 * Besides `inspect`: nothing scrolls or spills, every button is big enough for a thumb, and nothing
 * is cut or overlaps on the hardest screens. A `fleeting` state may end while it is looked at.
 */
export async function inspectPhone(page, name, { fleeting = false } = {}) {
  await inspect(page, `phone-${name}`);
  assert.deepEqual(await page.evaluate(findMisfits), [], `${name} does not fit its screen`);
  const needed = fleeting ? [] : await page.locator(NEEDED).all();
  const covered = (await page.locator(".card-sheet").count()) > 0;
  const ignore = covered ? `${OVERLAYS}, .question > :not(.card-sheet)` : OVERLAYS;
  await assertFits(page, `phone-${name}`, PHONE_SCREENS, { needed, ignore });
}

/** Opens the smallest phone, unless `device` says otherwise, and joins by typing. */
export async function joinByPhone(room, name, device) {
  const page = await room.openPhone({ ...SMALL_PHONE, ...device });
  await page.getByRole("textbox").fill(name);
  await page.keyboard.press("Enter");
  await seeHeading(page, name);
  return page;
}

/** Waits until the phone of a gathered game shows where its player belongs. */
export const seeOwnSquare = ({ page, referee }) =>
  seeSquare(
    page,
    referee.state.position.squares[referee.state.seats.find(({ id }) => id === 1).piece],
  );

export async function addTeammate(page, name) {
  await tap(page, "Add a teammate");
  await page.getByLabel("Their name").fill(name);
  await tap(page, "Add");
  await page.getByRole("navigation").getByText(name).waitFor();
}

const NAMES = ["Kim", "Sam", "Ana", "Lee", "Max", "Zoe"];

/**
 * Three a side at the `manual` pace. The first name is Red, on a real phone; the next two are Red
 * and the rest White, on plain sockets. With `shared`, the second is on the first one's phone.
 */
export async function gather(field, { device, settings, names = NAMES, shared } = {}) {
  const room = await field.createRoom();
  const referee = await room.referee({ pace: "manual", ...settings });
  const page = await joinByPhone(room, names[0], device);
  const others = {};
  for (const [index, name] of names.slice(1).entries()) {
    if (shared && index === 0) {
      await addTeammate(page, name);
    } else {
      others[name] = await room.player(name, index < 2 ? "red" : "white");
    }
  }
  await referee.send("ping");
  return { room, referee, page, others };
}

/** Has the referee put people on squares, by name, and name It. */
export function arrange(referee, squares, it) {
  const pieceOf = (name) => referee.named(name).piece;
  const pieces = Object.entries(squares).map(([name, place]) => ({
    piece: pieceOf(name),
    ...(typeof place === "number" ? { square: place } : place),
  }));
  return referee.send("correct", { pieces, it: it && pieceOf(it) });
}

/**
 * A gathered game, in its first round of hidden orders. By default Zoe is It, and:
 *
 *      .  A  .  .  .  .  .  .      K  Kim on 10    L  Lee on 23
 *      .  .  .  .  .  .  .  .      S  Sam on 11    M  Max on 30
 *      .  .  .  K  .  S  .  .      A  Ana on 1     Z  Zoe on 32
 *      .  . 14  . 15  .  .  .
 *      .  .  .  .  .  .  .  .
 *      .  .  .  .  L  .  .  .
 *      .  .  .  .  .  .  .  .
 *      .  .  M  .  .  .  Z  .
 */
export async function openRound(field, { squares, it = "Zoe", ...options } = {}) {
  const game = await gather(field, options);
  await game.referee.send("start");
  const usual = { Kim: 10, Sam: 11, Ana: 1, Lee: 23, Max: 30, Zoe: 32 };
  await arrange(game.referee, { ...usual, ...squares }, it);
  await seeOwnSquare(game);
  await game.referee.skipTo("orders");
  return game;
}

/** Has a scripted player point at a square. */
export const pointAt = (player, square) => player.choose(({ path }) => path[0] === square);

/** Gives Kim's order on the phone, and waits until the server has it. */
export async function order(page, key = "Step to 15, forward-left") {
  await tap(page, key);
  await seeHeading(page, "Your order is in");
}

export async function loseSignal(page) {
  await page.context().setOffline(true);
  await seeText(page, "Reconnecting…");
}
