// A turn with thousands of ways to go, which the pages fetch a tap at a time.

import assert from "node:assert/strict";
import { LONGEST_WAY, startCrowdedTurn } from "../system/crowded-positions.mjs";
import { doubleTap, fieldTest, LAPTOP } from "./support/field.mjs";
import { button, inspectPhone, joinByPhone, seeText, tap } from "./support/phone.mjs";
import { act, litSquares, tapSquares } from "./support/turns.mjs";

async function onPhone(field, device) {
  const room = await field.createRoom();
  const referee = await room.referee();
  const page = await joinByPhone(room, "Kim", device);
  await startCrowdedTurn(referee);
  return { referee, page };
}

async function seeLit(page, ...squares) {
  await page.locator(".pawn-board .board-target").first().waitFor();
  assert.deepEqual(new Set(await litSquares(page)), new Set(squares));
}

async function seeLongestWayPlayed(referee) {
  await referee.until(() => referee.named("Kim").square === 1);
  assert.equal(referee.state.position.squares.filter(Boolean).length, 2);
}

fieldTest("a phone on a slow link taps out one way of thousands", async (field) => {
  const { referee, page } = await onPhone(field, { lag: 400 });
  await seeLit(page, 2, 4, 22, 24);
  await doubleTap(page.locator('.board-tap[data-square="24"]'));
  await seeLit(page, 15, 33, 35);
  await inspectPhone(page, "crowded-turn");

  await tap(page, "Back");
  await seeLit(page, 2, 4, 22, 24);
  await tapSquares(page, ...LONGEST_WAY);
  await inspectPhone(page, "crowded-preview");
  await doubleTap(button(page, "Confirm"));
  await seeLongestWayPlayed(referee);
  assert.equal(await page.getByRole("alert").count(), 0);
});

fieldTest("taps wait for a lost link, and go on when it is back", async (field) => {
  const { referee, page } = await onPhone(field);
  const [first, ...rest] = LONGEST_WAY;
  await seeLit(page, 2, 4, 22, 24);
  await page.context().setOffline(true);
  await seeText(page, "Reconnecting…");
  await tapSquares(page, first);
  await seeText(page, "Sending…");
  assert.deepEqual(await litSquares(page), []);
  assert.ok(await button(page, "Confirm").isDisabled());
  await inspectPhone(page, "crowded-offline");

  await page.context().setOffline(false);
  await act(page, ...rest);
  await seeLongestWayPlayed(referee);
});

fieldTest("the dashboard taps it out for someone without a phone", async (field) => {
  const room = await field.createRoom();
  const referee = await room.referee();
  await referee.send("join", { name: "Kim", side: "red" });
  await startCrowdedTurn(referee);
  const dashboard = await room.openDashboard({ ...LAPTOP, hasTouch: true });
  await act(dashboard, ...LONGEST_WAY);
  await seeLongestWayPlayed(referee);
});
