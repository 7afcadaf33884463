// Nothing that the single page has shown is lost: with two tabs, a failing store, or a file.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { button, tapSquares } from "./support/captain.mjs";
import { press, sees } from "./support/dashboard.mjs";
import { inspect, LAPTOP, PHONE } from "./support/field.mjs";
import {
  boardOf,
  downloaded,
  follow,
  hostClass,
  onePageTest,
  openAgain,
  playComputer,
  playRound,
} from "./support/one-page.mjs";
import { eventually } from "./support/patience.mjs";
import { seeArrow, settleButton, walkedButton } from "./support/recording.mjs";

const withScript = (script) => ({ ...PHONE, prepare: (context) => context.addInitScript(script) });
const chooseFile = (page, file) => page.getByLabel("Open a saved room").setInputFiles(file);
const sameBoard = (page, board) =>
  eventually(async () => String(await boardOf(page)) === String(board), "the same board");

async function saveFromMenu(page) {
  await press(page, "Menu");
  return downloaded(page, button(page, "Save to a file"));
}

onePageTest("two tabs share one game, and either carries it on alone", async (open) => {
  const first = await open(PHONE);
  await hostClass(first);
  const second = await openAgain(first);
  await playRound(second, [[12, 17]]);
  const board = await boardOf(second);
  await sameBoard(first, board);

  await first.close({ runBeforeUnload: true });
  await sees(second, "The game was interrupted.");
  await sameBoard(second, board);
  await press(second, "Resume");
  await playRound(second, [[17, 22]]);
});

onePageTest(
  "a reload keeps a round's arrows, and closing the big screen pauses nothing",
  async (open) => {
    const page = await open();
    await hostClass(page);
    const screen = await follow(page, page.getByRole("link", { name: "Big screen" }));
    await walkedButton(page).click();
    await page.getByRole("button", { name: /^Count now/ }).click();
    await settleButton(page).waitFor();
    await tapSquares(page, 12, 17);
    await seeArrow(page, 12, 17);
    await page.reload();
    await press(page, "Resume");
    await seeArrow(page, 12, 17);

    await screen.close({ runBeforeUnload: true });
    await settleButton(page).click();
    await walkedButton(page).waitFor();
  },
);

/** As if each tab were frozen whenever the other speaks. */
function deafenWindows() {
  BroadcastChannel.prototype.postMessage = () => {};
}

onePageTest("a tab that has missed its successor cannot write over it", async (open) => {
  const first = await open(withScript(deafenWindows));
  await hostClass(first);
  const second = await openAgain(first);
  await press(second, "Resume");
  await playRound(second, [[12, 17]]);
  const board = await boardOf(second);

  await walkedButton(first).click();
  await sees(first, "The game was interrupted.");
  await sameBoard(first, board);
});

/** Writes wait for as long as `window.isHeld`, and fail for as long as `window.isFull`. */
function meddleWithStore() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    const wait = () => {
      if (window.isFull) this.transaction.abort();
      else if (window.isHeld) this.get(key).onsuccess = wait;
    };
    const request = put.call(this, value, key);
    if (key === "index/calendar/seen") {
      window.writes = (window.writes ?? 0) + 1;
      request.onsuccess = wait;
    }
    return request;
  };
}

onePageTest("a round is stored before it is shown, and a full store is warned of", async (open) => {
  const page = await open(withScript(meddleWithStore));
  await hostClass(page);
  await walkedButton(page).click();
  await page.getByRole("button", { name: /^Count now/ }).click();
  await settleButton(page).waitFor();
  await page.evaluate(() => Object.assign(window, { isHeld: true, writes: 0 }) && null);
  await settleButton(page).click();
  await page.waitForFunction(() => window.writes > 0);
  assert.ok(await settleButton(page).isVisible());

  await page.evaluate(() => Object.assign(window, { isFull: true }) && null);
  await sees(page, "This game is not being saved.");
  await inspect(page, "one-page-not-saved");
  await playRound(page, [[12, 17]]);
  await page.evaluate(() => Object.assign(window, { isFull: false, isHeld: false }) && null);
  await page.getByText("This game is not being saved.").waitFor({ state: "detached" });
  const board = await boardOf(page);
  await page.reload();
  await sameBoard(page, board);
});

function blockStorage() {
  for (const name of ["indexedDB", "localStorage"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  }
}

onePageTest("a browser that stores nothing says so first, and still plays", async (open) => {
  const page = await open(withScript(blockStorage));
  await sees(page, "This browser stores nothing.");
  await inspect(page, "one-page-forgets");
  await hostClass(page);
  await playRound(page, [[12, 17]]);
  const board = await boardOf(page);

  const other = await open();
  await chooseFile(other, await saveFromMenu(page));
  await sameBoard(other, board);
});

onePageTest(
  "a saved class opens on a server, with its host key, and takes phones",
  { flags: ["--host-key", "open sesame"] },
  async (open, field) => {
    const page = await open(PHONE);
    await hostClass(page);
    await playRound(page, [[12, 17]]);
    const board = await boardOf(page);
    const file = await saveFromMenu(page);

    const dashboard = await field.open("/", LAPTOP);
    await chooseFile(dashboard, {
      name: "5B.livingboard",
      mimeType: "",
      buffer: await readFile(file),
    });
    const form = dashboard.getByRole("form", { name: "5B.livingboard" });
    await form.getByLabel("Host key").fill("open barley");
    await press(form, "Open");
    await sees(form, "That host key is wrong.");
    await inspect(dashboard, "home-open-room");
    await form.getByLabel("Host key").fill("open sesame");
    await press(form, "Open");
    await sameBoard(dashboard, board);

    const phone = await field.room(new URL(dashboard.url()).pathname.split("/")[1]).openPhone();
    await press(phone, "Ada");
    await phone.getByRole("banner").filter({ hasText: "Ada" }).waitFor();
  },
);

onePageTest(
  "a saved game goes on in another browser, and a bad file changes nothing",
  async (open) => {
    const page = await open();
    await playComputer(page);
    const board = await boardOf(page);
    await page.goBack();
    const path = await downloaded(page, button(page, "Save to a file"));
    const saved = await readFile(path, "utf8");

    const other = await open();
    for (const [contents, cause] of [
      [saved.slice(0, -200), "This file is damaged"],
      [saved.replace('"version":1', '"version":2'), "saved by a newer Living Board"],
      [saved.replace("classic", "clossic"), "This file is damaged"],
      ["Kim,Lee\n", "not a saved room"],
      [saved.padEnd(33 * 1024 * 1024), "over the limit of 32 MiB"],
      ["", "not a saved room"],
    ]) {
      await chooseFile(other, { name: "room", mimeType: "", buffer: Buffer.from(contents) });
      await sees(other.getByRole("alert"), cause);
    }
    await other.reload();
    const retyped = `\ufeff${saved.replaceAll("\n", " \r\n")}\r\n`;
    await chooseFile(other, { name: "room", mimeType: "", buffer: Buffer.from(retyped) });
    await sameBoard(other, board);
    await other.goBack();
    await sees(other, "Your rooms");
    assert.equal(await other.locator(".rooms li").count(), 1);
  },
);
