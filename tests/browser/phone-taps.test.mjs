// One tap does one thing, and a second that comes on its heels does nothing new.

import assert from "node:assert/strict";
import { fieldTest, SMALL_PHONE } from "./support/field.mjs";
import {
  arrange,
  button,
  gather,
  openRound,
  seeHeading,
  seeText,
  tapTwice,
  WITH_CLOCK,
} from "./support/phone.mjs";
import { SLOW_HANDS, setPosition } from "./support/turns.mjs";

/** Opens a page that stands still for `tapTwice`, and counts the taps that reach it. */
const WATCHED = {
  async prepare(page) {
    await WITH_CLOCK.prepare(page);
    await page.addInitScript(() => {
      window.taps = 0;
      const count = ({ target }) => {
        if (target.closest("#page")) window.taps += 1;
      };
      addEventListener("click", count, true);
    });
  },
};

async function assertOneTapCounts(control, changed) {
  const page = control.page();
  const before = await page.evaluate(() => window.taps);
  await tapTwice(control, changed);
  assert.equal(await page.evaluate(() => window.taps), before + 1);
}

fieldTest("a second tap on Join reaches nothing in the lobby", async (field) => {
  const room = await field.createRoom();
  const page = await room.openPhone({ ...SMALL_PHONE, ...WATCHED });
  await page.getByLabel("Your name").fill("Kim");
  await assertOneTapCounts(button(page, "Join"), () => seeHeading(page, "Kim"));
  assert.equal((await room.view()).seats[0].side, "red");
});

fieldTest("on a shared phone, a second tap does not give the next order", async (field) => {
  const { page, referee } = await openRound(field, { device: WATCHED, shared: true });
  await assertOneTapCounts(button(page, "Step to 15, forward-left"), () =>
    button(page, "Stay on 11").waitFor(),
  );
  await referee.skipTo("walk");
  assert.equal(referee.named("Kim").square, 15);
  assert.equal(referee.named("Sam").square, 11);
});

fieldTest("a second tap on a tag does not play the extra move", async (field) => {
  const { page, referee } = await gather(field, { device: WATCHED });
  await referee.send("start");
  await arrange(referee, { Kim: 10, Lee: 15 }, "Kim");
  await referee.skipTo("choose");
  await assertOneTapCounts(page.getByRole("button", { name: /^Tag Lee/ }), () =>
    seeHeading(page, "Extra move!"),
  );
  await seeHeading(page, "Extra move!");
});

fieldTest("a raised hand stays up until it is meant", async (field) => {
  const settings = { game: "classic", times: SLOW_HANDS };
  const { page, referee } = await gather(field, { device: WATCHED, settings });
  await referee.send("start");
  await setPosition(referee, { Kim: 10, Sam: 11 });
  await referee.skipTo("hands");
  await assertOneTapCounts(button(page, "Raise my hand"), () => seeText(page, "Hands up: Kim"));

  await button(page, "Lower my hand").tap();
  await seeHeading(page, "Want to move?");
  await page.keyboard.press("Enter");
  await seeText(page, "Hands up: Kim");
});

fieldTest("a second tap passes also where the reply to the first came late", async (field) => {
  let passage = Promise.resolve();
  async function prepare(page) {
    await WATCHED.prepare(page);
    await page.routeWebSocket(/socket$/, (phone) => {
      phone.connectToServer().onMessage((text) => passage.then(() => phone.send(text)));
    });
  }
  const room = await field.createRoom();
  const page = await room.openPhone({ ...SMALL_PHONE, prepare });
  await page.getByLabel("Your name").fill("Kim");
  let release;
  passage = new Promise((resolve) => {
    release = resolve;
  });
  await assertOneTapCounts(button(page, "Join"), async () => {
    await page.clock.runFor(2000);
    release();
    await seeHeading(page, "Kim");
  });
});

fieldTest("a control that stays what it was takes every tap", async (field) => {
  const { page } = await gather(field, { device: WATCHED, settings: { game: "enchanted" } });
  await button(page, "See the powers").tap();
  await tapTwice(button(page, "Next page"), () => seeText(page, "2 of 3"));
  await seeText(page, "3 of 3");
});
