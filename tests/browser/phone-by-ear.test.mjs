// For a player who cannot see. These tests use the keyboard alone, and know only what a screen
// reader would say: the name of the focused control, and the live regions.

import assert from "node:assert/strict";
import { fieldTest, screenshot } from "./support/field.mjs";
import { arrange, button, gather, openRound, pointAt } from "./support/phone.mjs";
import { giveFloor, openTurn } from "./support/turns.mjs";

const hear = (page, words) =>
  page.locator("[aria-live]", { hasText: words }).waitFor({ state: "attached" });

const focused = (page) =>
  page.evaluate(() => {
    const { ariaLabel, textContent, firstElementChild: first } = document.activeElement;
    return ariaLabel ?? (first?.matches(".visually-hidden") ? first.textContent : textContent);
  });

/** Goes through the controls with Tab, and presses the one that is read out so. */
async function choose(page, name) {
  const heard = [];
  while (heard.length < 30) {
    heard.push(await focused(page));
    if (name.test(heard.at(-1)) && (await page.locator(":focus").count()) > 0) {
      await page.keyboard.press("Enter");
      return heard;
    }
    await page.keyboard.press("Tab");
  }
  assert.fail(`No ${name} among ${heard.join(" | ")}`);
}

/** Playwright's own Alt+A types no letter, and so sets off no access key. */
async function ask(page, key) {
  const devtools = await page.context().newCDPSession(page);
  const withAlt = { modifiers: 1, text: key, unmodifiedText: key };
  await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", ...withAlt });
  return page.locator(".by-ear [aria-live]").textContent();
}

fieldTest("a player asks who is around and where It is, as they face", async (field) => {
  const squares = { Sam: 6, Lee: 15, Max: 18, Zoe: 27 };
  const { page, referee } = await openRound(field, { squares, it: "Lee" });
  await button(page, "Step to 15, forward-left. Lee, White, It").waitFor();
  await button(page, "Step to 14, forward-right").waitFor();
  assert.equal(
    await ask(page, "a"),
    "You are on 10. Sam, Red, back-right. Lee, White, It, forward-left. " +
      "Further off: Ana, Red, 2 back, 2 right. Max, White, 2 forward",
  );
  await screenshot(page, "phone-by-ear");
  assert.equal(await ask(page, "i"), "Lee, White, It, forward-left, Square 15");

  await arrange(referee, { Kim: 12 }, "Zoe");
  await hear(page, "The referee moves you to 12");
  assert.equal(await ask(page, "a"), "You are on 12. Nobody is next to you");
  assert.equal(await ask(page, "i"), "Zoe, White, It, 4 forward, 2 right, Square 27");
});

fieldTest("whoever is tagged hears it, then the fuse, and what their arms do", async (field) => {
  const { page, referee, others } = await openRound(field, { squares: { Lee: 19 }, it: "Lee" });
  await hear(page, "Lee is It");
  await pointAt(others.Lee, 15);
  await referee.skipTo("point");
  await hear(page, "Arms down");
  await referee.skipTo("choose");
  await others.Lee.choose(({ kind }) => kind === "tag");
  await hear(page, "You are It: tag someone within 5 rounds.");
  await referee.skipTo("orders");
  await referee.skipTo("walk");
  await referee.skipTo("orders");
  await hear(page, "Where to? You are It: tag someone within 4 rounds.");
});

fieldTest("a new question takes the focus from the last answer", async (field) => {
  const { page, referee } = await openRound(field);
  await referee.skipTo("walk");
  await hear(page, "Stay on 10");
  await ask(page, "a");
  assert.equal(await focused(page), "Who is around me?");
  await referee.skipTo("orders");
  await page.locator(".pad-key:focus").waitFor();

  await choose(page, /^Menu$/);
  await page.locator(".panel").waitFor();
  await page.keyboard.press("Escape");
  await page.locator(".pad").waitFor();
});

fieldTest("a jump that goes on says so, and moves the focus to the next hop", async (field) => {
  const { page, referee } = await gather(field);
  await referee.send("start");
  await arrange(referee, { Kim: 10, Lee: 15, Zoe: 24 });
  await referee.skipTo("floor");
  await button(page, "Jump Lee to 19, forward-left").waitFor();
  await page.evaluate(() => {
    window.entered = [];
    addEventListener("focusin", ({ target }) => window.entered.push(target.textContent));
  });
  await choose(page, /^Jump Lee to 19/);
  await hear(page, "Keep jumping!");
  await page.waitForFunction(() => window.entered.at(-1).startsWith("Jump Zoe to 28"));
  await page.keyboard.press("Enter");
  await hear(page, "Walk around Lee and Zoe to 28");
});

fieldTest("a whole game of Tag Checkers is played by ear and by keyboard", async (field) => {
  const room = await field.createRoom();
  const referee = await room.referee({ pace: "manual", size: 6 });
  const page = await room.openPhone();
  await page.getByRole("textbox").pressSequentially("Kim");
  await page.keyboard.press("Enter");
  await hear(page, "Red. Stand on");
  await room.player("Sam", "red");
  await room.player("Lee", "white");
  await room.player("Max", "white");
  await referee.send("start");
  await arrange(referee, { Kim: 4, Sam: 3, Lee: 11, Max: 16 });

  await referee.skipTo("hands");
  await hear(page, "Want to move?");
  await choose(page, /^Raise my hand/);
  await hear(page, "Your move");
  // The focus has come to the first key by itself.
  assert.match(await focused(page), /^Step to/);
  await choose(page, /^Step to 7/);
  await hear(page, "Go to 7");

  await referee.skipTo("choose");
  await hear(page, "Tag someone?");
  await choose(page, /^Tag Lee on 11/);
  await referee.until(({ position }) => position.it !== undefined);
  await referee.skipTo("choose");
  await hear(page, "Extra move!");
  await choose(page, /^Stay on 7/);
  await referee.until(({ phase }) => phase.question !== "extra");

  await referee.skipTo("ready");
  await hear(page, "Everyone moves at once!");
  assert.match(await ask(page, "i"), /^Lee, White, It, forward-left/);
  await choose(page, /^I'm ready/);
  await referee.until(({ presence }) => presence.ready.length > 0);
  await referee.skipTo("orders");
  await hear(page, "Where to?");
  await choose(page, /^Jump Lee to 14/);
  await hear(page, "Your order is in");
  await choose(page, /^Peek$/);
  await hear(page, /^forward-left, 14$/);
  await referee.skipTo("point");
  await hear(page, "POINT! forward-left, 14");
  await referee.until(({ room }) => room.status === "over");
  await hear(page, "Walk around Lee to 14");
  await choose(page, /^I'm there/);
  await hear(page, "Red wins");
  await choose(page, /^Play again/);
  await referee.until(({ presence }) => presence.ready.includes(1));
});

fieldTest(
  "a power's squares say who is on them, and the keyboard keeps its place",
  async (field) => {
    const { page, referee } = await openTurn(field, {
      red: ["wizard", "scout", "rook"],
      white: ["bomb", "witch", "siren"],
      squares: { Kim: 10, Sam: 14, Ana: 1, Lee: 27, Max: 30, Zoe: 32 },
    });
    await giveFloor(referee, "Kim");
    await page.locator(".board-target").first().waitFor();
    await choose(page, /^Square 14, Sam, Red, Scout, forward-right$/);
    await choose(page, /^Square 22, 3 forward, 1 right$/);
    await button(page, "Confirm").and(page.locator(":focus")).waitFor();
    await page.keyboard.press("Enter");
    await referee.until(() => referee.named("Sam").square === 22);
  },
);
