// The single page, opened from a disk.
//
// LIVINGBOARD_ONE_PAGE  a release's livingboard.html. Without it the core is the native one.

import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { assemble } from "../../../web-client/one-page/assemble.mjs";
import { button, heading, move } from "./captain.mjs";
import { PASTED_CLASS } from "./class.mjs";
import { fieldTest, LAPTOP } from "./field.mjs";
import { serveCores } from "./native-core.mjs";
import { eventually } from "./patience.mjs";
import { settleButton, swipe, walkedButton } from "./recording.mjs";
import { reportErrors } from "./surveillance.mjs";

const released = process.env.LIVINGBOARD_ONE_PAGE;
const PLACEHOLDER = "/* core */";
let assembled;

async function writeWithNativeCore(t, onFault) {
  const folder = await mkdtemp(join(tmpdir(), "livingboard-page-"));
  const cores = await serveCores(onFault);
  t.after(() => {
    cores.close();
    return rm(folder, { recursive: true });
  });
  assembled ??= assemble(PLACEHOLDER);
  const html = (await assembled).alone
    .replace(PLACEHOLDER, () => cores.script)
    .replace("default-src 'none'", `$&; connect-src ${cores.url}`);
  const path = join(folder, "Living Board.html");
  await writeFile(path, html);
  return path;
}

/** `body` gets `open(device)`, which gives the start page on a new device, and the field. */
export function onePageTest(name, ...rest) {
  const body = rest.pop();
  fieldTest(name, ...rest, async (field, t) => {
    const onFault = (fault) => field.faults.push(fault);
    const url = pathToFileURL(released ?? (await writeWithNativeCore(t, onFault))).href;
    async function open({ prepare, ...device } = LAPTOP) {
      const context = await field.device({ ...device, offline: Boolean(released) });
      await reportErrors(context, onFault);
      context.on("request", (request) => {
        const asked = request.url();
        if (!asked.startsWith(url) && !asked.startsWith("blob:")) onFault(`It asked for ${asked}`);
      });
      await prepare?.(context);
      const page = await context.newPage();
      await page.goto(url);
      return page;
    }
    await body(open, field);
  });
}

export async function openAgain(page) {
  const second = await page.context().newPage();
  await second.goto(page.url());
  return second;
}

export async function follow(page, link) {
  const [opened] = await Promise.all([page.context().waitForEvent("page"), link.click()]);
  return opened;
}

/** Resolves with the path of what a press downloads. */
export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return download.path();
}

/** From the start page to the computer's first reply. */
export async function playComputer(page) {
  await page.getByRole("radio", { name: /^Classic/ }).click();
  await button(page, "Play the computer").click();
  await page.getByText("Board and rules").click();
  for (const name of ["Red", "6 × 6"]) await page.getByRole("radio", { name }).click();
  await button(page, "Play").click();
  await move(page, 4, 7);
  await page
    .locator(':is([data-square="10"], [data-square="11"], [data-square="12"])[aria-label*=White]')
    .waitFor();
  await heading(page, "Your move").waitFor();
}

/** From the start page to the first walk of a class of 28. */
export async function hostClass(page) {
  await button(page, "Host a game").click();
  await button(page, "Add your class").click();
  await page.getByLabel("Paste the names").fill(PASTED_CLASS);
  await button(page, "Add 28 players").click();
  await button(page, "Choose “Everyone plays”").click();
  await page.getByRole("radio", { name: "I call each step" }).click();
  await page.getByRole("button", { name: /^Start the game/ }).click();
  await walkedButton(page).waitFor();
}

/** What the board says of each square. */
export const boardOf = (page) =>
  eventually(async () => {
    const squares = page.locator(".input-squares [data-square]");
    const labels = await squares.evaluateAll((all) => all.map((it) => it.ariaLabel));
    return labels.length > 0 && labels;
  }, "a board");

/** From a walk to the next: whoever stands on each `from` points at its `to`. */
export async function playRound(page, moves = []) {
  await walkedButton(page).click();
  await page.getByRole("button", { name: /^Count now/ }).click();
  await settleButton(page).waitFor();
  for (const [from, to] of moves) await swipe(page, from, to);
  await settleButton(page).click();
  await settleButton(page).waitFor({ state: "detached" });
}
