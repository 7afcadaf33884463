import assert from "node:assert/strict";
import { get } from "node:http";
import { WITH_WAKE_LOCKS } from "./support/devices.mjs";
import { fieldTest, SMALL_PHONE } from "./support/field.mjs";
import { WORDS } from "./support/languages.mjs";
import {
  button,
  gather,
  inspectPhone,
  joinByPhone,
  seeAlert,
  seeHeading,
  seeInstruction,
  seeSquare,
  seeText,
  tap,
} from "./support/phone.mjs";

/** The headers of an answer, and the size of its body as it travels. */
function download(url) {
  return new Promise((resolve, reject) => {
    get(url, { headers: { "Accept-Encoding": "gzip" } }, async (response) => {
      const body = Buffer.concat(await response.toArray());
      resolve({ bytes: body.length, caching: response.headers["cache-control"] });
    }).on("error", reject);
  });
}

for (const locale of Object.keys(WORDS)) {
  fieldTest(
    `in ${locale} the phone page is at most 60 KB, and is cached across games`,
    async (field) => {
      const room = await field.createRoom();
      const page = await joinByPhone(room, "Kim", { locale });
      const urls = await page.evaluate(() => [
        ...performance.getEntriesByType("resource").map(({ name }) => name),
        document.querySelector("link[rel=icon]").href,
      ]);
      const paths = [...new Set(urls.map((url) => new URL(url).pathname))];
      const [html, ...assets] = await Promise.all(
        [`/${room.code}`, ...paths].map((path) => download(field.server.origin + path)),
      );

      const total = assets.reduce((sum, { bytes }) => sum + bytes, html.bytes);
      assert.ok(total <= 60_000, `${total} bytes`);
      assert.equal(
        assets.length,
        5,
        `language chooser, words, script, styles and icon, not ${paths}`,
      );
      for (const { caching } of assets) {
        assert.match(caching, /immutable/);
      }
    },
  );
}

fieldTest("a player joins with a name, picks a side and gets a square", async (field) => {
  const room = await field.createRoom();
  await room.player("Sam", "red");
  const page = await room.openPhone(SMALL_PHONE);
  await tap(page, "White");
  await inspectPhone(page, "join");
  await tap(page, "Join");
  await seeAlert(page, "Type a name");
  await page.getByLabel("Your name").fill("Sam");
  await tap(page, "Join");
  await seeAlert(page, "Add an initial");
  await inspectPhone(page, "join-refused");

  await page.getByLabel("Your name").fill("<b>Kim</b>");
  await tap(page, "Join");
  await seeHeading(page, "<b>Kim</b>");
  await seeSquare(page, 32);
  await inspectPhone(page, "lobby");

  const header = page.getByRole("banner");
  const isNearTheFoot = async (square) => {
    const board = await page.locator(".board").boundingBox();
    const piece = await page.locator(`.piece[data-square="${square}"]`).boundingBox();
    return piece.y > board.y + board.height / 2;
  };
  assert.equal(await header.locator("rect.mark-white").count(), 1);
  assert.ok(await isNearTheFoot(32));

  await tap(page, "Join Red");
  await seeSquare(page, 2);
  assert.equal(await header.locator("circle.mark-red").count(), 1);
  assert.ok(await isNearTheFoot(2));
});

fieldTest("a locked lobby says so, and generated names need no typing", async (field) => {
  const room = await field.createRoom();
  const referee = await room.referee({ locked: true, generated_names: true });
  const page = await room.openPhone(SMALL_PHONE);
  await seeText(page, "The lobby is locked. Ask the referee to unlock it.");
  const watch = page.getByRole("link", { name: "Just watch" });
  assert.equal(await watch.getAttribute("href"), `/${room.code}/watch`);
  await inspectPhone(page, "locked");

  await referee.send("configure", { locked: false });
  await seeText(page, "You will be given a name.");
  assert.equal(await page.getByRole("textbox").count(), 0);
  await inspectPhone(page, "generated-name");
  await tap(page, "Join");
  const seat = await referee.until(({ seats }) => seats[0]);
  await seeHeading(page, seat.name);

  await referee.send("remove", { seats: [seat.id] });
  await seeAlert(page, "The referee removed you");
});

fieldTest("a room that is unknown or deleted says what to do", async (field) => {
  const room = await field.createRoom();
  const referee = await room.referee();
  const page = await joinByPhone(room, "Kim");
  await referee.attempt("delete_room");
  await seeAlert(page, "The referee closed this room");
  await inspectPhone(page, "deleted");
  await page.reload();
  await seeAlert(page, "No room has that code");
});

fieldTest("the practice round stays on the phone, and makes way for the game", async (field) => {
  const prepare = (page) => page.clock.install();
  const { page, referee } = await gather(field, { device: { prepare } });
  const heard = referee.messages.length;
  async function playOut(key) {
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
    await tap(page, key);
    await seeHeading(page, "Get your arm ready");
    await page.clock.runFor(3000);
    await seeHeading(page, "POINT!");
    await page.clock.runFor(2000);
    await page.clock.resume();
  }

  await tap(page, "Practice round");
  await inspectPhone(page, "practice");
  await playOut("Step to 15, forward-left");
  await seeInstruction(page, "Stay on 10: you and Sam both pointed at 15");
  await inspectPhone(page, "practice-result");
  await tap(page, "Next");
  await playOut("Jump Lee to 19, forward-left");
  await seeInstruction(page, "Walk around Lee to 19");
  await tap(page, "Got it");
  assert.ok(referee.messages.slice(heard).every((message) => !message.seats && !message.step));

  await tap(page, "Practice round");
  await referee.send("start");
  await seeInstruction(page, "Start on 1");
});

fieldTest(
  "the screen is kept awake where it can be, and else the lobby says how",
  async (field) => {
    const room = await field.createRoom();
    const onLan = await joinByPhone(room, "Kim");
    await tap(onLan, "Keep your screen on");
    await onLan.getByText("Auto-Lock").waitFor();
    await inspectPhone(onLan, "auto-lock");

    const secure = await joinByPhone(room, "Sam", WITH_WAKE_LOCKS);
    await secure.waitForFunction(() => window.locks[0] === "screen");
    await secure.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    assert.deepEqual(await secure.evaluate(() => window.locks), ["screen", "screen"]);
    assert.equal(await button(secure, "Keep your screen on").count(), 0);
  },
);

fieldTest("a player can leave, after confirming", async (field) => {
  const room = await field.createRoom();
  const page = await joinByPhone(room, "Kim");
  await tap(page, "Menu");
  await inspectPhone(page, "menu");
  await tap(page, "Leave as Kim");
  await inspectPhone(page, "leave");
  await tap(page, "Yes, leave");
  await seeHeading(page, "Join the game");
  assert.equal(await page.getByRole("alert").count(), 0);
  assert.deepEqual((await room.view()).seats, []);
});
