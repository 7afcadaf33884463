// A phone in a class: a name from the list, more time, and something to do off the board.

import assert from "node:assert/strict";
import { sees } from "./support/dashboard.mjs";
import {
  assertFits,
  BIG_SCREENS,
  fieldTest,
  inspect,
  PHONE,
  screenshot,
} from "./support/field.mjs";
import {
  arrange,
  button,
  inspectPhone,
  openRound,
  pointAt,
  seeHeading,
  seeText,
  tap,
} from "./support/phone.mjs";
import { CLASS } from "./support/recording.mjs";
import { act, giveFloor, openTurn, play, setPosition, tapSquares } from "./support/turns.mjs";

fieldTest("a pupil takes their name from 120, holds still, and gives it back", async (field) => {
  const room = await field.createRoom();
  const referee = await room.referee({
    orders_by: "pointing",
    pace: "manual",
    name: "Year 5, Tuesday",
    options: { stage_one: false },
  });
  const bibs = Array.from({ length: 92 }, (_, index) => `Number ${index + 1}`);
  const people = [...CLASS, ...bibs].map((name) => ({ name, absent: name === "Cleo" }));
  await referee.send("enrol", { people });
  const [page, screen] = await Promise.all([room.openPhone(), room.openWatch()]);
  await sees(screen, "Year 5, Tuesday");
  await sees(screen, "and 77 more");
  await assertFits(screen, "watch-class", BIG_SCREENS, { scrolls: false });

  const rival = await room.connect({ role: "player" });
  await rival.send("join", { seat: referee.named("Ben").id });
  await button(page, "Ben").and(page.locator(":disabled")).waitFor();
  await screenshot(page, "phone-class-list");
  await page.getByRole("textbox").fill("a");
  assert.equal(await button(page, "Zoe").count(), 0);
  await inspect(page, "phone-class-list-narrowed");
  await tap(page, "Ada");
  await seeHeading(page, "Ada");

  await referee.send("start");
  await arrange(referee, { Ada: 25 }, "Ada");
  await referee.skipTo("orders");
  await seeHeading(page, "Where to?");
  assert.equal(await page.locator(".count-button").count(), 0);
  await referee.skipTo("point");
  await seeText(page, "Hold still! One arm for a step, both for a jump.");
  assert.equal(await page.getByRole("timer").count(), 0);

  await referee.send("set_absent", { seats: [referee.named("Ada").id], absent: true });
  await seeHeading(page, "Marked absent");
  await screenshot(page, "phone-absent");
  await tap(page, "Menu");
  await page.getByRole("button", { name: /^Leave as/ }).tap();
  await tap(page, "Yes, leave");
  await seeHeading(page, "Tap your name");
  await referee.until(() => referee.named("Ada").holder === "dashboard");
});

fieldTest("the room waits for whoever asks, and only the referee is told who", async (field) => {
  const { room, referee, page, others } = await openRound(field);
  const [dashboard, screen] = await Promise.all([room.openDashboard(PHONE), room.openWatch()]);
  await tap(page, "Menu");
  await page.getByRole("switch", { name: "Wait for me" }).tap();
  await page.getByRole("switch", { name: "Wait for me", checked: true }).waitFor();
  await inspectPhone(page, "wait-for-me");
  await tap(page, "Close");
  for (const player of Object.values(others)) await player.choose(({ kind }) => kind === "stay");
  await referee.send("configure", { pace: "normal", times: { orders: 3, walk: 1 } });

  await sees(dashboard, "Extra time for Kim. Skip ahead to go on.");
  await screenshot(dashboard, "referee-overtime");
  await sees(screen, "5 of 6 ready");
  await tap(page, "Step to 15, forward-left");
  await referee.until(({ phase }) => !phase.overtime || phase.kind !== "orders");
  await referee.skipTo("walk");
  await referee.until(({ phase }) => phase.overtime);
  await inspectPhone(page, "awaited");
  await tap(page, "I'm there");
  await referee.until(({ phase }) => phase.kind !== "walk");
});

fieldTest("whoever is out guesses where It will go, and is named on the result", async (field) => {
  const { room, referee, page, others } = await openRound(field, { squares: { Zoe: 27 } });
  await arrange(referee, { Kim: 0 });
  await sees(page, "step off the board");
  await referee.skipTo("orders");
  await seeText(page, "Guess: where will It be? Tap a lit square.");
  await page.locator(".name-tag", { hasText: "Zoe" }).waitFor();
  await tapSquares(page, 24);
  await seeText(page, "Your guess: square 24");
  await inspectPhone(page, "riddle");
  await pointAt(others.Zoe, 24);
  await referee.skipTo("walk");
  await sees(page, "Right! 1 so far.");

  await referee.send("end_game");
  const [dashboard, screen] = await Promise.all([room.openDashboard(), room.openWatch()]);
  for (const device of [page, dashboard, screen]) {
    await sees(device, "Best guessers");
    await sees(device, "Kim (1)");
  }
  await inspectPhone(page, "guessers");
  await assertFits(screen, "watch-guessers", BIG_SCREENS, { scrolls: false });
});

fieldTest("in Enchanted, a phone says why it rests, and that it will come back", async (field) => {
  const game = await openTurn(field, {
    red: ["push", "hold", "wizard"],
    white: ["push", "hold", "wizard"],
    options: { least_moved_first: true, return_after: 2 },
    squares: { Kim: 10, Sam: 1, Ana: 4, Lee: 18, Max: 29, Zoe: 32 },
  });
  const { page, referee } = game;
  await giveFloor(referee, "Kim");
  await act(page, 15);
  await referee.until(() => referee.named("Kim").square === 15);
  await setPosition(referee, {}, "red");
  await referee.skipTo("hands");
  await sees(page, "Teammates who have moved less go first.");

  await setPosition(referee, {}, "white");
  await play(game, "Lee", 11);
  await referee.skipTo("hands");
  await seeText(page, "Stay close: you come back after 2 rounds.");
  await seeText(page, "Guess: who will move? Tap a lit square.");
  await inspectPhone(page, "enchanted-riddle");
});
