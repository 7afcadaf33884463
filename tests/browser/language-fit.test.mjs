// Each translation, on each page's tightest screens. With LIVINGBOARD_SCREENSHOTS, this is also the
// way to read a translation in its place.

import assert from "node:assert/strict";
import { overfullSheets } from "./screen/reading.mjs";
import { captainsRoom, move } from "./support/captain.mjs";
import { BIG_SCREENS, fieldTest, LAPTOP, PHONE_SCREENS, screenshot } from "./support/field.mjs";
import { TRANSLATIONS, WORDS } from "./support/languages.mjs";
import { layoutFaults } from "./support/layout.mjs";
import { arrange, button, gather, pointAt, seeHeading, tap } from "./support/phone.mjs";
import { giveFloor, openTurn, tapSquares } from "./support/turns.mjs";

const NARROW = { narrow: PHONE_SCREENS.narrow };
const PROJECTOR = { projector: BIG_SCREENS["old-projector"] };
/** These overlap, shrink or fade out by design. */
const PICTURES = ".board, .tap-cover, .watch-news, .kit-sheets";

/** Declares a test in each language, whose `look` gathers the faults of a page's state. */
function inEachLanguage(what, tour) {
  for (const locale of TRANSLATIONS) {
    fieldTest(`${locale}: ${what}`, async (field) => {
      const faults = [];
      async function look(page, name, screens = NARROW, options = {}) {
        const found = await layoutFaults(page, `${locale}-${name}`, screens, {
          ignore: PICTURES,
          ...options,
        });
        faults.push(...found.map((fault) => `${name}, ${fault}`));
      }
      await tour(field, { locale, words: WORDS[locale], look, faults });
      assert.deepEqual(faults, []);
    });
  }
}

inEachLanguage("a game of Tag fits its screens", async (field, { locale, words, look, faults }) => {
  const { room, page, referee, others } = await gather(field, { device: { locale } });
  const [watch, dashboard] = [
    await room.openWatch({ locale }),
    await room.openDashboard({ locale }),
  ];
  async function onPhone(name, shown) {
    await page.locator(shown).first().waitFor();
    await look(page, `phone-${name}`, NARROW, { scrolls: false });
    const hidden = await page.locator("main").evaluate((it) => it.scrollHeight - it.clientHeight);
    if (hidden > 1) faults.push(`${name} needs ${hidden} px of scrolling`);
  }
  async function onWatch(name, shown) {
    await watch.locator(shown).first().waitFor();
    await look(watch, `watch-${name}`, PROJECTOR, { scrolls: false });
  }

  await onPhone("lobby", ".lobby-place");
  await onWatch("lobby", ".board");
  await dashboard.getByText(words.setup.settings.options).click();
  await look(dashboard, "referee-lobby");
  await screenshot(dashboard, `${locale}-referee-lobby`, { fullPage: true });

  await referee.send("start");
  await arrange(referee, { Kim: 10, Sam: 11, Ana: 1, Lee: 14, Max: 30, Zoe: 32 }, "Kim");
  await referee.skipTo("orders");
  await onPhone("orders", ".pad-jump");
  await page.locator(".pad-step.pad-forward_left").tap();
  await onPhone("order-in", ".placard-grass");
  await look(dashboard, "referee-orders");
  await pointAt(others.Sam, 15);
  await referee.skipTo("walk");
  await onPhone("stay", ".instruction-stay");
  await onWatch("walk", ".remark");
  await screenshot(dashboard, `${locale}-referee-walk`);

  await referee.send("pause");
  await onPhone("freeze", ".freeze");
  await onWatch("freeze", ".callout-freeze");
  await tap(page, words.phone.menu.title);
  await onPhone("menu", ".panel");
  await button(dashboard, words.referee.menu.open).click();
  await look(dashboard, "referee-menu");

  await referee.send("end_game");
  await onPhone("result", ".result");
  await onWatch("result", ".result");
  await watch.goto(`/${room.code}/replay/1#step=2`);
  await watch.locator(".replay-controls").waitFor();
  await look(watch, "replay", PROJECTOR, { ignore: `${PICTURES}, .replay-story` });
});

inEachLanguage("powers and captains fit a phone", async (field, { locale, words, look }) => {
  const { page, referee } = await openTurn(field, {
    device: { locale },
    red: ["wizard", "scout", "rook"],
    white: ["bomb", "witch", "siren"],
    squares: { Kim: 10, Sam: 14, Ana: 1, Lee: 27, Max: 30, Zoe: 32 },
  });
  await page.locator(".badge-power").tap();
  await look(page, "power-card", NARROW, { ignore: ".question > :not(.card-sheet)" });
  await giveFloor(referee, "Kim");
  await tapSquares(page, 15);
  await button(page, words.seat.taps.confirm).waitFor();
  await look(page, "power-preview");

  const { open } = await captainsRoom(field, "tag", 1, { options: { stage_one: false } });
  const captain = await open("red", { locale });
  await move(captain, 4, 7);
  await look(captain, "play");
  await captain.goto("/");
  await seeHeading(captain, words.home.host.title);
  await look(captain, "home");
  await screenshot(captain, `${locale}-home`, { fullPage: true });
});

inEachLanguage("each game's kit fits its sheets", async (field, { locale, words }) => {
  const page = await field.open("/", { ...LAPTOP, locale });
  for (const game of ["tag", "enchanted", "classic"]) {
    for (const orders_by of ["phones", "pointing"]) {
      const { code } = await field.createRoom({ game, settings: { orders_by } });
      await page.goto(`/print?room=${code}`);
      await page.getByText(code).first().waitFor();
      await page.locator(".sheet.rules").waitFor();
      assert.deepEqual(await overfullSheets(page), [], `${game} by ${orders_by}`);
    }
    await page.getByLabel(words.print.parts.cards).uncheck();
    await screenshot(page, `${locale}-print-${game}`, { fullPage: true });
  }
});
