// However someone comes to a page, they get it or a sentence that says why not.

import assert from "node:assert/strict";
import { fieldTest, inspectEverywhere, LAPTOP, PHONE } from "./support/field.mjs";
import { TRANSLATIONS, WORDS } from "./support/languages.mjs";
import { button, seeAlert, seeHeading } from "./support/phone.mjs";

const PAGES = ["/", "/print", "/replay", "/CODE", "/CODE/watch", "/CODE/referee"];

const fullWidth = (code) =>
  String.fromCharCode(...[...code].map((letter) => letter.charCodeAt(0) + 0xfee0));
const shownText = (page) => page.locator("body").innerText();

fieldTest(
  "a whole link, or full-width letters, pasted as the code open the room",
  async (field) => {
    const { code } = await field.createRoom();
    const page = await field.open("/");
    for (const pasted of [`(${field.origin}/${code.toLowerCase()}).`, fullWidth(code)]) {
      await page.goto("/");
      await page.getByLabel("Room code").fill(pasted);
      await button(page, "Join").tap();
      await seeHeading(page, `Room ${code}`);
    }
  },
);

fieldTest("the referee's link works with a chat's punctuation after its key", async (field) => {
  const { code, key } = await field.createRoom();
  const page = await field.open(`/${code}/referee#key=${key}).`, LAPTOP);
  await page.getByRole("button", { name: "Start the game" }).waitFor();
});

fieldTest("a wrong address says so, above a place to type the code", async (field) => {
  const page = await field.open("/no/such/page");
  await seeAlert(page, "There is nothing at this address");
  await inspectEverywhere(page, "home-wrong-address");
  await page.goto("/");
  await page.getByLabel("Room code").waitFor();
  assert.doesNotMatch(await shownText(page), /nothing at this|did not load|too old/);
});

fieldTest("under a sub-path, a page says that this is not supported", async (field) => {
  // A proxy that passes on /checkers/ alone, without that prefix.
  const proxy = async (route) => {
    const { pathname } = new URL(route.request().url());
    const url = field.server.origin + pathname.replace("/checkers", "");
    const isPassedOn = pathname.startsWith("/checkers/");
    return route.fulfill(isPassedOn ? { response: await route.fetch({ url }) } : { status: 404 });
  };
  const page = await field.open("/checkers/", {
    ...PHONE,
    prepare: (page) => page.route("**", proxy),
  });
  assert.match(await shownText(page), /a sub-path, such as \/checkers\/, is not supported/);
  assert.doesNotMatch(await shownText(page), /too old/);
});

fieldTest("a browser that is too old gets a sentence in place of each page", async (field) => {
  // Firefox 90 knows no `tab-size`.
  const age = async (route) => {
    const url = field.server.origin + new URL(route.request().url()).pathname;
    const response = await route.fetch({ url });
    const body = (await response.text()).replaceAll("tab-size", "unknown-property");
    return route.fulfill({ response, body });
  };
  const { code } = await field.createRoom();
  const page = await field.open("/", { ...PHONE, prepare: (page) => page.route("**/*.css", age) });
  for (const path of PAGES) {
    await page.goto(path.replace("CODE", code));
    assert.deepEqual((await shownText(page)).split(/\n+/), [
      ...["en", ...TRANSLATIONS].map((language) => WORDS[language].notices.tooOld),
      "iOS 12.2+, Chrome 79+, Firefox 91+",
    ]);
  }
  await inspectEverywhere(page, "too-old");
});
