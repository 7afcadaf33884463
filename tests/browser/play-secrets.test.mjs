// Drafts, secret set-ups and simultaneous rounds, on two phones and on one device.

import assert from "node:assert/strict";
import {
  assertStanding,
  button,
  captainsRoom,
  confirmButton,
  drag,
  heading,
  inspectPlay,
  label,
  move,
  playOn,
  squaresThatAre,
  tapSquares,
  twoPhones,
} from "./support/captain.mjs";
import { fieldTest } from "./support/field.mjs";
import { eventually } from "./support/patience.mjs";

const ROUNDS = { options: { stage_one: false } };
const arrows = (page) => page.locator(".input-arrow").count();
const stored = (page) => page.evaluate(() => JSON.stringify([localStorage, history.state]));

async function lift(page, side) {
  await heading(page, `Pass it to ${side}`).waitFor();
  await button(page, `I'm ${side}: show me`).click();
}

fieldTest("arrows are drawn, mended and refused, and revealed together", async (field) => {
  const { watcher, red, white } = await twoPhones(field, "tag", { ...ROUNDS, size: 8 });
  await heading(red, "Draw your arrows").waitFor();
  await drag(red, 9, 13);
  await move(red, 9, 14);
  assert.match(await label(red, 9), /points at 14$/);
  await drag(red, 10, 6);
  await red.getByText("Only a king goes backward.").waitFor();
  await move(red, 10, 19);
  await red.getByText("There is no opponent there that it may jump.").waitFor();
  await move(red, 12, 16);
  await move(red, 5, 9);
  await move(red, 11, 15);
  await tapSquares(red, 11);
  await button(red, "Erase").click();
  assert.equal(await arrows(red), 3);
  await inspectPlay(red, "orders", [button(red, "Confirm 3 arrows")]);

  await confirmButton(red).click();
  await heading(red, "Your orders are in").waitFor();
  assert.equal(await arrows(white), 0);
  await move(red, 11, 15);
  await button(red, "Confirm 4 arrows").click();
  await heading(red, "Your orders are in").waitFor();

  await white.emulateMedia({ reducedMotion: "no-preference" });
  await move(white, 21, 17);
  await confirmButton(white).click();
  await eventually(async () => (await white.locator(".reveal-aimed").count()) === 5, "the reveal");
  await assertStanding(watcher, 9, 14, 15, 16, 17);
  await white.locator(".reveal-walked").first().waitFor({ state: "attached" });
});

fieldTest("where no piece may stay, each needs an arrow", async (field) => {
  const options = { stage_one: false, stay: false };
  const { red } = await twoPhones(field, "tag", { options });
  await red.getByText("6 more pieces need one.").waitFor();
  for (const from of [1, 2, 3, 4, 5, 6]) {
    assert.ok(await confirmButton(red).isDisabled());
    await tapSquares(red, from);
    await tapSquares(red, (await squaresThatAre(red, "lit"))[0]);
  }
  await button(red, "Confirm 6 arrows").click();
  await heading(red, "Your orders are in").waitFor();
});

fieldTest("orders outlive a reload and a restart of the server", async (field) => {
  const { room, red, white } = await twoPhones(field, "tag", ROUNDS);
  await move(red, 5, 8);
  await confirmButton(red).click();
  await heading(red, "Your orders are in").waitFor();
  await red.reload();
  await heading(red, "Your orders are in").waitFor();
  assert.match(await label(red, 5), /points at 8$/);

  await field.server.kill();
  await red.getByText("Reconnecting…").waitFor();
  await field.server.start();
  await button(red, "Play on").waitFor();
  await inspectPlay(red, "paused", [button(red, "Play on")]);
  await button(white, "Play on").waitFor();
  for (const page of [red, white]) await button(page, "Play on").click();
  await heading(red, "Your orders are in").waitFor();
  await button(white, "Confirm: all stay").click();
  await assertStanding(await room.spectator(), 8);
});

fieldTest("one device covers each side's orders, stores none, and asks again", async (field) => {
  const { room, open } = await captainsRoom(field, "tag", 2, ROUNDS);
  const page = await open("both");
  await lift(page, "Red");
  const before = await stored(page);
  await move(page, 5, 8);
  await confirmButton(page).click();
  await heading(page, "Pass it to White").waitFor();
  assert.doesNotMatch(await page.content(), /input-arrow|points at/);
  assert.equal(await stored(page), before);
  await inspectPlay(page, "cover", [button(page, "I'm White: show me")]);

  await lift(page, "White");
  await heading(page, "White: Draw your arrows").waitFor();
  assert.equal(await arrows(page), 0);
  await page.reload();
  await lift(page, "White");

  await field.server.restart();
  await button(page, "Play on").click();
  await lift(page, "Red");
  assert.equal(await arrows(page), 0);
  await move(page, 4, 7);
  await confirmButton(page).click();
  await lift(page, "White");
  await move(page, 15, 12);
  await confirmButton(page).click();
  await assertStanding(await room.spectator(), 5, 7, 12);
});

fieldTest("one device covers each side's powers and placing", async (field) => {
  const { open, watcher } = await captainsRoom(field, "enchanted", 2);
  const page = await open("both");
  const glyphs = () => page.locator(".board [data-power]").count();
  await heading(page, "Pass it to Red").waitFor();
  assert.equal(await page.locator("[data-power]").count(), 0);

  await lift(page, "Red");
  const [first, fifth, sixth] = [await label(page, 1), await label(page, 5), await label(page, 6)];
  const becomes = (number, old) =>
    eventually(
      async () => (await label(page, number)) === old.replace(/\d+/, number),
      `"${old}" to come to ${number}`,
    );
  assert.equal(await glyphs(), 6);
  await tapSquares(page, 5, 1);
  assert.equal(await label(page, 1), first);
  await inspectPlay(page, "placing", [button(page, "Lock in")]);
  await button(page, "Trade places").click();
  await tapSquares(page, 5);
  await becomes(5, first);
  await drag(page, 6, 1);
  await becomes(6, fifth);
  await button(page, "Lock in").click();

  await heading(page, "Pass it to White").waitFor();
  assert.equal(await page.locator("[data-power], .power-card").count(), 0);
  await lift(page, "White");
  assert.equal(await label(page, 1), "Square 1");
  assert.equal(await page.locator(".power-card").count(), 0);
  await page.reload();
  await lift(page, "White");
  await button(page, "Lock in").click();
  await watcher.until(({ position }) => !position.setting_up);
  await becomes(1, sixth);
  assert.equal(await glyphs(), 12);
});

fieldTest("one turn of a draft is one pick", async (field) => {
  const { open, watcher } = await captainsRoom(field, "enchanted", 1, {
    options: { deal: "draft" },
  });
  const page = await open("red");
  await heading(page, "Pick a power").waitFor();
  await inspectPlay(page, "draft");
  const name = await page.locator(".key-list button").nth(3).textContent();
  await button(page, name).click();
  await inspectPlay(page, "draft-card");
  await button(page, "Take it").click();
  const picks = page.getByRole("group", { name: "Picked by Red" }).getByRole("button");
  await picks.and(page.getByLabel(name)).waitFor();
  assert.equal(await picks.count(), 1);
  await playOn([page], "placing");
  assert.equal(watcher.state.position.setting_up, "placing");
});

fieldTest("a captain is told when confirmed arrows did not count", async (field) => {
  const { room, red } = await twoPhones(field, "tag", { ...ROUNDS, size: 8 });
  await heading(red, "Draw your arrows").waitFor();
  await move(red, 9, 14);
  await confirmButton(red).click();
  const referee = await room.referee();
  await referee.until(({ presence }) => presence.ready.length === 1);
  await referee.send("correct", { pieces: [{ piece: 0, king: true }] });
  await red.getByText("did not count").waitFor();
});
