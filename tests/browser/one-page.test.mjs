// All that one device can do, with no server.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { button, heading, move, playOn, TABLET } from "./support/captain.mjs";
import { press, sees, sheet } from "./support/dashboard.mjs";
import { inspect, PHONE, screenshot } from "./support/field.mjs";
import {
  boardOf,
  downloaded,
  follow,
  hostClass,
  onePageTest,
  playComputer,
  playRound,
} from "./support/one-page.mjs";
import { walkedButton } from "./support/recording.mjs";

const link = (page, name) => page.getByRole("link", { name, exact: true });

async function assertNeedsNoOtherDevice(page) {
  const words = await page.locator("body").innerText();
  assert.doesNotMatch(
    words,
    /scan|server|wi-fi|join(?! the marks)|helper|send a link|move the dash|phone/i,
  );
  assert.equal(await page.getByRole("img", { name: /QR/ }).count(), 0);
}

onePageTest("a class plays to its result, through a reload, with a big screen", async (open) => {
  const page = await open(PHONE);
  await assertNeedsNoOtherDevice(page);
  await inspect(page, "one-page-home", { fullPage: true });
  await hostClass(page);
  await assertNeedsNoOtherDevice(page);
  await playRound(page, [[12, 17]]);
  const before = await boardOf(page);

  await page.reload();
  await sees(page, "The game was interrupted.");
  assert.deepEqual(await boardOf(page), before);
  await press(page, "Menu");
  await assertNeedsNoOtherDevice(page);
  await inspect(page, "one-page-menu");
  const screen = await follow(page, link(sheet(page), "Big screen"));
  await sees(screen, "FREEZE");
  await press(page, "Close");
  await press(page, "Resume");
  await playRound(page, [[17, 22]]);
  await sees(screen, "go where you pointed");
  await assertNeedsNoOtherDevice(screen);

  await walkedButton(page).click();
  await press(page, "End the game");
  await press(sheet(page), "End the game");
  await sees(screen, /wins!|draw!/);
  await press(page, "Menu");
  const results = await readFile(await downloaded(page, button(page, "Download the results")));
  assert.equal(String(results).trim().split("\n").length, 29);
  await link(page, "Start page").click();
  await heading(page, "Your rooms").waitFor();
});

onePageTest("a game against the computer ends, through a reload, and replays", async (open) => {
  const page = await open();
  await playComputer(page);
  const before = await boardOf(page);
  await page.reload();
  await sees(page, "Your game is back");
  assert.deepEqual(await boardOf(page), before);
  await press(page, "Play on");
  await playOn([page]);

  const replay = await follow(page, page.getByRole("link", { name: /replay/i }));
  const files = [
    await downloaded(replay, button(replay, "Download")),
    await downloaded(replay, button(replay, "Download as PDN")),
  ];
  await assertNeedsNoOtherDevice(replay);
  await inspect(replay, "one-page-replay");
  for (const file of files) {
    await link(page, "Start page").click();
    await link(page, "Open a replay").click();
    await assertNeedsNoOtherDevice(page);
    await page.locator("input[type=file]").setInputFiles(file);
    await page.getByRole("slider").waitFor();
  }
});

onePageTest("two friends share a tablet, and find their game again", async (open) => {
  const page = await open(TABLET);
  await page.getByRole("radio", { name: /^Classic/ }).click();
  await press(page, "Play a friend");
  await assertNeedsNoOtherDevice(page);
  await press(page, "Play");
  await move(page, 9, 13);
  await move(page, 24, 20);
  await page.goBack();
  await heading(page, "Your rooms").waitFor();
  await inspect(page, "one-page-rooms");
  await page.getByRole("link", { name: /^Play in room/ }).click();
  await page.locator('[data-square="13"][aria-label*=Red]').waitFor();
  await page.locator('[data-square="20"][aria-label*=White]').waitFor();
});

onePageTest("the lobby, the big screen and the kit offer nothing for phones", async (open) => {
  const page = await open();
  await inspect(page, "one-page-home-laptop");
  await press(page, "Host a game");
  await button(page, "Add your class").waitFor();
  await assertNeedsNoOtherDevice(page);
  await inspect(page, "one-page-lobby");
  const screen = await follow(page, link(page, "Big screen"));
  await screen.locator(".board").waitFor();
  await assertNeedsNoOtherDevice(screen);
  await screenshot(screen, "one-page-watch-lobby");

  await press(page, "Menu");
  const kit = await follow(page, link(page, "Print the floor kit"));
  await sees(kit, "The referee records what you do");
  await assertNeedsNoOtherDevice(kit);
  await screenshot(kit, "one-page-kit");
  await kit.getByLabel("Board").selectOption("10");
  await kit.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await press(page, "Close");
  await page.getByRole("radio", { name: "10 × 10", checked: true }).waitFor();
});

onePageTest(
  "it speaks the browser's language, or says that the browser is too old",
  async (open) => {
    const spanish = await open({ ...PHONE, locale: "es-MX" });
    await sees(spanish, "Abrir una sala guardada");
    assert.ok(await spanish.getByText("too old").isHidden());

    const prepare = (context) => context.addInitScript(() => delete WebAssembly.Exception);
    for (const device of [{ prepare }, { javaScriptEnabled: false }]) {
      const old = await open({ ...PHONE, ...device });
      await sees(old, "This browser is too old for Living Board");
      assert.equal(await old.getByRole("button").count(), 0);
    }
  },
);
