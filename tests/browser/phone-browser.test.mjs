// What browsers do to a page: translate it, refuse to store for it, mute it and go back from it.

import assert from "node:assert/strict";
import { fieldTest, PHONE, SMALL_PHONE } from "./support/field.mjs";
import {
  addTeammate,
  arrange,
  button,
  inspectPhone,
  joinByPhone,
  openRound,
  seeAlert,
  seeHeading,
  seeText,
  tap,
} from "./support/phone.mjs";

/** Swaps text nodes for elements as a translator does, with capitals for a language. */
function translate() {
  for (const element of document.querySelectorAll("#page :not(font, svg *)")) {
    for (const node of [...element.childNodes].filter((child) => child instanceof Text)) {
      const font = document.createElement("font");
      font.textContent = node.data.toUpperCase();
      node.before(font);
      node.remove();
    }
  }
}

fieldTest("a translated page goes on following the game", async (field) => {
  const { page, referee } = await openRound(field);
  await seeHeading(page, "Where to?");
  await page.evaluate(translate);
  await seeText(page, "ZOE IS IT");

  await arrange(referee, { Kim: 14 }, "Max");
  await seeText(page, "Max is It");
  assert.equal(await page.getByText("ZOE").count(), 0);
  assert.equal(await page.getByRole("banner").textContent(), "KIMREDSQUARE 14");
});

function blockStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Blocked", "SecurityError");
    },
  });
}

fieldTest(
  "a browser that stores nothing warns first, and a reload keeps the seats",
  async (field) => {
    const room = await field.createRoom();
    const prepare = (page) => page.addInitScript(blockStorage);
    const page = await room.openPhone({ ...SMALL_PHONE, prepare });
    await page.getByText("This browser saves nothing.").waitFor();
    await inspectPhone(page, "join-forgetful");
    await page.getByLabel("Your name").fill("Kim");
    await tap(page, "Join");
    await addTeammate(page, "Sam");
    await page.waitForFunction(() => !history.state.panel);

    await page.reload();
    await button(page, "Kim 1").waitFor();
    await button(page, "Sam 2").waitFor();
  },
);

fieldTest("Back from the practice round goes back to the lobby", async (field) => {
  const page = await joinByPhone(await field.createRoom(), "Kim");
  await tap(page, "Practice round");
  await seeHeading(page, "Where to?");
  await page.goBack();
  await seeHeading(page, "Stand on");
});

/** What an iPhone has, and what a screen lock does to its sound. */
function actAsIphone() {
  navigator.audioSession = { type: "auto" };
  window.resumes = 0;
  AudioContext.prototype.resume = async () => {
    window.resumes += 1;
  };
}

fieldTest("sound passes the silent switch, says so, and is back after a lock", async (field) => {
  const prepare = (page) => page.addInitScript(actAsIphone);
  const page = await joinByPhone(await field.createRoom(), "Kim", { prepare });
  await tap(page, "Menu");
  await seeText(page, "Sound plays even in silent mode.");
  assert.equal(await page.evaluate(() => navigator.audioSession.type), "playback");
  const resumes = await page.evaluate(() => window.resumes);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  assert.equal(await page.evaluate(() => window.resumes), resumes + 1);
});

function findSmallFields() {
  document.body.style.fontSize = "12px";
  const fields = document.querySelectorAll("input:not([type=radio], [type=checkbox]), select");
  const sizes = [...fields].map((it) => Number.parseFloat(getComputedStyle(it).fontSize));
  return sizes.filter((size) => size < 16);
}

fieldTest("no field is so small that an iPhone would zoom in on it", async (field) => {
  const room = await field.createRoom();
  for (const path of ["/", "/print", `/${room.code}/referee#key=${room.key}`]) {
    const page = await field.open(path, PHONE);
    await page.locator("input").first().waitFor({ state: "attached" });
    assert.deepEqual(await page.evaluate(findSmallFields), [], path);
  }
});

fieldTest("behind a proxy that hides the host, the refusal names the cure", async (field) => {
  const page = await field.open("/", PHONE);
  await page.route("**/api/rooms", async (route) => {
    const headers = { ...route.request().headers(), origin: field.origin };
    await route.fulfill({
      response: await route.fetch({ url: `${field.server.origin}/api/rooms`, headers }),
    });
  });
  await tap(page, "Host a game");
  await seeAlert(page, "--public-url");
});
