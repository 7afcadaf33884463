// The captain's board: taps, drags, the keyboard, and what it shows of each move.

import assert from "node:assert/strict";
import {
  assertStanding,
  button,
  captainsRoom,
  centreOf,
  drag,
  heading,
  inspectPlay,
  label,
  move,
  rearrange,
  square,
  squaresThatAre,
  tapSquares,
  twoPhones,
} from "./support/captain.mjs";
import { doubleTap, fieldTest, LAPTOP } from "./support/field.mjs";
import { eventually } from "./support/patience.mjs";

const lines = (page) => page.getByRole("log").locator("p").allTextContents();

fieldTest("each captain taps from their own end, and must see a capture", async (field) => {
  const { watcher, red, white } = await twoPhones(field, "classic", { size: 8 });
  await heading(red, "Your move").waitFor();
  await heading(white, "Waiting for Red").waitFor();
  assert.ok((await centreOf(red, 1)).y > (await centreOf(red, 32)).y);
  assert.ok((await centreOf(white, 1)).y < (await centreOf(white, 32)).y);
  assert.deepEqual(await squaresThatAre(red, "movable"), [9, 10, 11, 12]);
  assert.deepEqual(await squaresThatAre(white, "movable"), []);

  await tapSquares(red, 5);
  await red.getByText("That piece cannot move.").waitFor();
  await doubleTap(square(red, 11));
  assert.deepEqual(await squaresThatAre(red, "lit"), [15, 16]);
  await inspectPlay(red, "selected", [red.locator(".input-board"), heading(red, "Your move")]);
  await doubleTap(square(red, 15));
  await move(white, 22, 18);

  await red.getByText("You must capture.").waitFor();
  assert.equal(watcher.state.step.index, 2);
  assert.deepEqual(await squaresThatAre(red, "lit"), [22]);
  assert.equal(await red.locator(".input-marked").count(), 2);
  assert.deepEqual(await lines(red), [
    "Your piece goes from 11 to 15.",
    "A White piece goes from 22 to 18.",
  ]);
  await tapSquares(red, 22);
  await white.getByText("You must capture.").waitFor();
  assert.deepEqual(await squaresThatAre(white, "urged"), [25, 26]);
  await inspectPlay(white, "must-capture");
});

fieldTest(
  "a piece is dragged by finger or mouse, and a wrong drop moves nothing",
  async (field) => {
    const { open, watcher } = await captainsRoom(field, "classic", 2);
    const [red, white] = [await open("red"), await open("white", LAPTOP)];
    await heading(red, "Your move").waitFor();
    await drag(red, 5, 11);
    assert.equal(await label(red, 5), "Red on 5");
    await drag(red, 5, 8, () =>
      eventually(async () => String(await squaresThatAre(red, "lit")) === "7,8", "lit squares"),
    );
    await assertStanding(watcher, 8);
    assert.equal(watcher.state.step.index, 1);

    await heading(white, "Your move").waitFor();
    await drag(white, 15, 12);
    await assertStanding(watcher, 12);
  },
);

fieldTest("a double jump is two taps, with a way back between them", async (field) => {
  const { room, watcher, red } = await twoPhones(field, "classic");
  await rearrange(room, { 13: 8, 18: 0, 5: 0 });
  await square(red, 11).and(red.locator("[data-state=lit]")).waitFor();
  await tapSquares(red, 11);
  await red.getByText("Keep jumping!").waitFor();
  assert.equal(await label(red, 11), "Red on 11");
  assert.deepEqual(await squaresThatAre(red, "lit"), [18]);
  await button(red, "Back").click();
  assert.equal(await label(red, 6), "Red on 6");
  await tapSquares(red, 11, 18);
  await assertStanding(watcher, 18);
});

fieldTest("a whole game by keyboard alone", async (field) => {
  const { open, watcher } = await captainsRoom(field, "classic", 1);
  const page = await open("red", LAPTOP);
  const focused = () => page.evaluate(() => ({ ...document.activeElement.dataset }));
  const press = (key) => page.keyboard.press(key);
  await heading(page, "Your move").waitFor();

  await press("Tab");
  assert.deepEqual(await focused(), { square: "6", state: "movable" });
  await press("ArrowRight");
  await press("Enter");
  assert.deepEqual(await focused(), { square: "8", state: "lit" });
  await press("Escape");
  assert.deepEqual(await focused(), { square: "5", state: "movable" });
  await press("ArrowDown");
  assert.equal((await focused()).square, "2");

  const turnOrEnd = page.locator(".input-squares [data-state], .result").first();
  for (let keys = 0; keys < 3000; keys++) {
    await turnOrEnd.waitFor();
    if (await page.locator(".result").isVisible()) break;
    const { state, square: on } = await focused();
    if (["lit", "movable", "urged"].includes(state)) await press("Enter");
    else await press(on ? "Tab" : "Shift+Tab");
  }
  await watcher.until(({ position }) => position.result);
});

fieldTest("steps that arrive together are shown one after the other", async (field) => {
  const { room, open, watcher } = await captainsRoom(field, "classic", 1, { size: 8 });
  const page = await open("red", {
    reducedMotion: "no-preference",
    prepare: (page) => page.routeWebSocket(/socket$/, (socket) => socket.close()),
  });
  await heading(page, "Your move").waitFor();
  await page.evaluate(() => {
    const log = document.querySelector("[role=log]");
    const note = () =>
      window.told.push([log.children.length, document.querySelectorAll("[data-state]").length]);
    window.told = [];
    new MutationObserver(note).observe(log, { childList: true });
  });

  // A poll that is held back brings the move and the computer's reply in one answer.
  let poll;
  await page.route("**/poll/receive", (route) => {
    if (poll) return route.continue();
    poll = route;
  });
  await room.spectator();
  await eventually(() => poll, "the next poll");
  await move(page, 12, 16);
  await watcher.until(({ step }) => step.index === 2);
  await poll.continue();

  await page.getByText(/A White piece goes/).waitFor();
  await heading(page, "Your move").waitFor();
  assert.deepEqual(await page.evaluate(() => window.told), [
    [1, 0],
    [2, 0],
  ]);
});

fieldTest(
  "at a table, each move since one's own is in words, after a reload too",
  async (field) => {
    const { red, white } = await twoPhones(field, "classic", { size: 8, played_on: "table" });
    await red.getByText("Set up the pieces as shown.").waitFor();
    await move(red, 11, 15);
    await move(white, 22, 18);
    await move(red, 15, 22);
    const told = [
      "Move your piece to 18 (from 22).",
      "Move the Red piece to 22 (from 15).",
      "Take your piece off 18.",
    ];
    await white.getByText(told[2]).waitFor();
    assert.deepEqual(await lines(white), told);
    assert.equal(await white.locator(".board-number").count(), 32);
    await inspectPlay(white, "table");
    await white.reload();
    await white.getByText(told[0]).waitFor();
    assert.deepEqual(await lines(white), told);
  },
);

fieldTest("a tag is a tap on the opponent, and an extra move may be passed", async (field) => {
  const { room, watcher, red, white } = await twoPhones(field, "tag");
  await rearrange(room, { 13: 11 });
  await move(red, 5, 7);
  await heading(red, "Tag someone?").waitFor();
  assert.deepEqual(await squaresThatAre(red, "lit"), [11]);
  await inspectPlay(red, "tag", [button(red, "No tag")]);
  await tapSquares(red, 11);
  await heading(red, "Extra move!").waitFor();
  await white.getByText("White is It").waitFor();
  await white.getByText("Fuse: 5").waitFor();
  await doubleTap(button(red, "No extra move"));
  await heading(red, "Draw your arrows").waitFor();
  assert.equal(await label(white, 11), "White on 11, It");
  assert.equal(watcher.state.position.round, 1);
});
