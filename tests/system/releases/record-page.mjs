// Records what the single page leaves with its user: the browser's storage, with a class in mid-game
// and a game against the computer, and that class as a saved room. Run it once, after record.mjs.
//
// usage: node tests/system/releases/record-page.mjs VERSION

import { constants } from "node:fs";
import { copyFile, writeFile } from "node:fs/promises";
import { dumpStorage } from "../../browser/support/browser-storage.mjs";
import { button } from "../../browser/support/captain.mjs";
import { chooseFromMenu, press, submit } from "../../browser/support/dashboard.mjs";
import { LAPTOP } from "../../browser/support/devices.mjs";
import { pickLanguage } from "../../browser/support/languages.mjs";
import {
  boardOf,
  downloaded,
  hostClass,
  onePageTest,
  playComputer,
  playRound,
} from "../../browser/support/one-page.mjs";

const fixture = (name) => new URL(`${process.argv[2]}/${name}`, import.meta.url);

onePageTest("the page's storage is recorded", async (open) => {
  const page = await open({ ...LAPTOP, hasTouch: true });
  const start = page.url();
  const keep = async () => ({ hash: new URL(page.url()).hash, board: await boardOf(page) });

  await hostClass(page);
  await playRound(page, [[12, 17]]);
  await chooseFromMenu(page, "Name and keep the room");
  await page.getByLabel("Name of the room").fill("5B Tuesday");
  await page.getByText("Keep it for the school year").click();
  await submit(page, "Done");
  const lesson = await keep();
  await press(page, "Menu");
  const saved = await downloaded(page, button(page, "Save to a file"));
  await copyFile(saved, fixture("class.livingboard"), constants.COPYFILE_EXCL);

  await page.goto(start);
  await playComputer(page);
  const duel = await keep();
  await pickLanguage(page, "es");
  await boardOf(page);
  const facts = { lesson, duel, storage: await page.evaluate(dumpStorage) };
  await writeFile(fixture("page.json"), JSON.stringify(facts), { flag: "wx" });
});
