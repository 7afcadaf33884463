// What each release's single page left with its user must open whole.

import assert from "node:assert/strict";
import { RELEASES } from "../system/releases/recorded.mjs";
import { restoreStorage } from "./support/browser-storage.mjs";
import { press, sees } from "./support/dashboard.mjs";
import { LAPTOP } from "./support/field.mjs";
import { pickLanguage } from "./support/languages.mjs";
import { boardOf, onePageTest, playRound } from "./support/one-page.mjs";

const TOUCH = { ...LAPTOP, hasTouch: true };
const withPage = RELEASES.filter(({ files }) => files.includes("page.json"));
assert.ok(withPage.length > 0);

for (const { version, path, read } of withPage) {
  const { lesson, duel, storage } = JSON.parse(read("page.json"));

  onePageTest(
    `the storage of ${version} has its language and rooms, which play on`,
    async (open) => {
      // A room that was unused for 30 days would be deleted, as it should be.
      const entries = Object.entries(storage.entries).map(([key, value]) =>
        /\/(used|seen)$/.test(key) ? [key, String(Math.floor(Date.now() / 1000))] : [key, value],
      );
      const recent = { ...storage, entries: Object.fromEntries(entries) };
      const page = await open({
        ...TOUCH,
        prepare: (it) => it.addInitScript(restoreStorage, recent),
      });
      await sees(page, "5B Tuesday");
      assert.equal(await page.locator("html").getAttribute("lang"), "es");
      assert.equal(await page.locator(".rooms li").count(), 2);
      await pickLanguage(page, "en");

      const start = page.url();
      await page.goto(start + duel.hash);
      assert.deepEqual(await boardOf(page), duel.board);
      await page.goto(start + lesson.hash);
      await press(page, "Resume");
      assert.deepEqual(await boardOf(page), lesson.board);
      await playRound(page, [[17, 22]]);
    },
  );

  onePageTest(
    `a room that ${version} saved opens in the page and on a server`,
    async (open, field) => {
      for (const page of [await open(TOUCH), await field.open("/", TOUCH)]) {
        await page.getByLabel("Open a saved room").setInputFiles(path("class.livingboard"));
        await press(page, "Resume");
        await sees(page, "5B Tuesday");
        assert.deepEqual(await boardOf(page), lesson.board);
        await playRound(page, [[17, 22]]);
      }
    },
  );
}
