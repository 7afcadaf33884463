import assert from "node:assert/strict";
import { fieldTest, PHONE } from "./support/field.mjs";
import { seeHeading } from "./support/phone.mjs";

for (const [preferred, language, heading] of [
  [["nl-BE", "ES-mx", "en"], "es", "Sala"],
  [["nl-BE"], "en", "Room"],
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
