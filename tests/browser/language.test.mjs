import assert from "node:assert/strict";
import { captainsRoom, square } from "./support/captain.mjs";
import { fieldTest, LAPTOP, PHONE } from "./support/field.mjs";
import { pickLanguage, WORDS } from "./support/languages.mjs";
import { button, joinByPhone, openRound, seeHeading, seeText, tap } from "./support/phone.mjs";

for (const [preferred, language, heading] of [
  [["nl-BE", "ES-mx", "en"], "es", "Sala"],
  [["nl-BE"], "en", "Room"],
  [["zh-Hans-CN"], "zh", WORDS.zh.phone.room.replace("{code}", "").trim()],
]) {
  fieldTest(`a phone that prefers ${preferred} loads ${language} alone`, async (field) => {
    const { code } = await field.createRoom();
    const loaded = [];
    const prepare = async (page) => {
      page.on("request", (request) => loaded.push(/phone-(\w+)-\w+\.js/.exec(request.url())?.[1]));
      await page.addInitScript((languages) => {
        Object.defineProperty(navigator, "languages", { value: languages });
        Object.defineProperty(navigator, "language", { value: languages[0] });
      }, preferred);
    };
    const page = await field.open(`/${code}`, { ...PHONE, prepare });
    await seeHeading(page, `${heading} ${code}`);
    assert.equal(await page.locator("html").getAttribute("lang"), language);
    assert.deepEqual(loaded.filter(Boolean), [language]);
  });
}

fieldTest("a page whose words come last waits for them", async (field) => {
  const { code } = await field.createRoom();
  const prepare = (page) => {
    const script = page.waitForEvent("requestfinished", (sent) => /phone-\w+\.js/.test(sent.url()));
    return page.route(/phone-es-/, (route) => script.then(() => route.fallback()));
  };
  const page = await field.open(`/${code}`, { ...PHONE, locale: "es", prepare });
  await seeHeading(page, `Sala ${code}`);
});

fieldTest("an arrow key opens the list of languages, and chooses none", async (field) => {
  const page = await field.open("/", LAPTOP);
  await page.getByLabel("Language").press("ArrowDown");
  await page.locator(".language select:open").waitFor({ state: "attached" });
  assert.equal(await page.getByLabel("Language").inputValue(), "en");
});

fieldTest("every page has the picker, and the device keeps the choice", async (field) => {
  const { room, referee } = await openRound(field);
  await referee.send("end_game");
  const duel = await captainsRoom(field, "classic", 1);
  const page = await field.open("/", LAPTOP);
  const { code, key } = room;
  const paths = [
    ...["/", `/${code}`, `/${code}/watch`, `/${code}/referee`, `/${code}/referee#key=${key}`],
    ...[`/${code}/replay/1`, "/replay", "/print", `/${duel.room.code}/play#side=red`],
  ];
  const languages = Object.keys(WORDS).filter((language) => language !== "en");
  let chosen = "en";
  for (const [index, path] of paths.entries()) {
    await page.goto("/healthz");
    await page.goto(path);
    await page.getByLabel(WORDS[chosen].common.language, { exact: true }).waitFor();
    chosen = languages[index % languages.length];
    await pickLanguage(page, chosen);
    assert.equal(await page.locator("html").getAttribute("dir"), WORDS[chosen].dir);
  }
  const other = await field.open("/", LAPTOP);
  await seeHeading(other, "Start a game");
});

fieldTest(
  "a change of language in mid-round keeps the order, and changes the voice",
  async (field) => {
    function overhear() {
      speechSynthesis.speak = ({ text, lang }) =>
        text && Object.assign(window, { said: { text, lang } });
    }
    const device = { prepare: (page) => page.addInitScript(overhear) };
    const { page, referee } = await openRound(field, { device });
    await tap(page, "Step to 15, forward-left");
    await seeHeading(page, "Your order is in");
    await tap(page, "Menu");
    await page.getByRole("switch", { name: "Speak instructions" }).tap();
    await pickLanguage(page, "de");
    await seeHeading(page, WORDS.de.seat.orderIsIn);
    await referee.skipTo("walk");
    assert.equal(referee.named("Kim").square, 15);
    const lead = `${WORDS.de.seat.lead.step} 15`;
    await page.waitForFunction((words) => window.said?.text.startsWith(words), lead);
    assert.equal(await page.evaluate(() => window.said.lang), "de");
  },
);

fieldTest("a browser that stores nothing keeps the choice for its tab", async (field) => {
  function blockStorage() {
    Storage.prototype.setItem = () => {
      throw new DOMException("Blocked", "QuotaExceededError");
    };
  }
  const page = await field.open("/", { ...PHONE, prepare: (it) => it.addInitScript(blockStorage) });
  await pickLanguage(page, "fr");
  await seeHeading(page, WORDS.fr.home.host.title);
});

fieldTest("made-up names are in each device's language, and typed ones stay", async (field) => {
  const room = await field.createRoom();
  const referee = await room.referee();
  const page = await joinByPhone(room, "Panda", { locale: "zh" });
  await referee.send("set_bots", { per_side: 2 });
  await referee.send("configure", { generated_names: true });
  const { animals, bot } = WORDS.zh.names;
  const name = animals[referee.state.seats[0].name];
  await seeHeading(page, name);

  await referee.send("start");
  await referee.send("end_game");
  await page.goto(`/${room.code}/replay/1`);
  const board = await page.locator(".board > svg").getAttribute("aria-label");
  assert.ok(board.includes(name) && board.includes(bot.replace("{number}", "1")), board);
});

fieldTest("every name that the server makes up is in the catalogue", async (field) => {
  const referee = await (await field.createRoom()).referee({ generated_names: true });
  const known = Object.keys(WORDS.en.names.animals);
  for (const _ of known) await referee.send("join");
  assert.deepEqual(referee.state.seats.map(({ name }) => name).sort(), known.sort());
});

/** Where each match is, from the top left corner of the first `frame`, in shares of its width. */
const placesOf = (page, frame, selector) =>
  page.locator(frame).evaluate((outer, inner) => {
    const box = outer.getBoundingClientRect();
    return [...outer.querySelectorAll(inner)].map((part) => {
      const { x, width } = part.getBoundingClientRect();
      return Math.round((20 * (x + width / 2 - box.x)) / box.width);
    });
  }, selector);

fieldTest("Arabic mirrors the page, but no board, arrow, pad or number", async (field) => {
  const { room, page } = await openRound(field, { device: PHONE });
  const watch = await room.openWatch();
  const captain = await (await captainsRoom(field, "classic", 1)).open("red");
  async function floors() {
    await Promise.all([page.locator(".pad").waitFor(), square(captain, 1).waitFor()]);
    await watch.locator(".board-number").first().waitFor();
    return {
      pad: await placesOf(page, ".pad", ".pad-key, .figure-arrow"),
      arrows: await page
        .locator(".figure-arrow")
        .evaluateAll((all) => all.map((it) => it.getScreenCTM().b > 0)),
      board: await placesOf(watch, ".board", ".board-number"),
      numbers: await watch.locator(".board-number").allTextContents(),
      squares: await placesOf(captain, ".input-squares", "[data-square]"),
    };
  }
  const inEnglish = await floors();
  assert.deepEqual(inEnglish.arrows, [false, true]);

  await tap(page, "Menu");
  for (const each of [page, watch, captain]) await pickLanguage(each, "ar");
  assert.deepEqual(await floors(), inEnglish);
  assert.deepEqual(await page.locator(".pad text").allTextContents(), ["15", "14"]);
  const menu = await button(page, WORDS.ar.phone.menu.title).boundingBox();
  assert.ok(menu.x < 20, "the header runs from right to left");
  await seeText(page, "10");
});
