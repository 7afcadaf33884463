// The phone's side of what a referee does.

import assert from "node:assert/strict";
import { fieldTest, SMALL_PHONE } from "./support/field.mjs";
import {
  arrange,
  button,
  gather,
  inspectPhone,
  joinByPhone,
  openRound,
  order,
  pointAt,
  seeAlert,
  seeHeading,
  seeInstruction,
  seeSquare,
  seeText,
  tap,
} from "./support/phone.mjs";

fieldTest("FREEZE covers everything, but not a walk back that was ordered since", async (field) => {
  const { page, referee } = await openRound(field);
  await order(page);
  await referee.skipTo("walk");
  await tap(page, "Menu");
  await referee.send("pause");
  await seeHeading(page, "FREEZE");
  await inspectPhone(page, "freeze");

  await referee.send("undo");
  await seeInstruction(page, "Walk back to 10, back-right");
  await inspectPhone(page, "undo-in-pause");
  await referee.send("resume");
  await referee.send("pause");
  await seeHeading(page, "FREEZE");

  await referee.send("resume");
  await referee.skipTo("orders");
  await seeHeading(page, "Where to?");
});

fieldTest(
  "an undo brings back whoever was out, and a correction says where to go",
  async (field) => {
    const { page, referee, others } = await openRound(field, { squares: { Lee: 14 } });
    await pointAt(others.Lee, 7);
    await referee.skipTo("walk");
    await seeText(page, "Off board");
    await referee.send("undo");
    await seeInstruction(page, "Walk back to 10");

    await arrange(referee, { Kim: { square: 20, king: true } });
    await seeInstruction(page, "The referee moves you to 20");
    await seeText(page, "Red · King");
    await inspectPhone(page, "corrected");
  },
);

fieldTest("a floor check shows the square, and takes a confirmation", async (field) => {
  const { page, referee } = await openRound(field);
  await referee.send("floor_check");
  await seeHeading(page, "Floor check");
  await inspectPhone(page, "floor-check");
  await tap(page, "I'm on 10");
  await referee.until(({ presence }) => presence.ready.includes(referee.named("Kim").id));
  await seeText(page, "Thanks! Stay there.");
  await inspectPhone(page, "floor-check-confirmed");
  await referee.send("resume");
  await seeHeading(page, "Where to?");
});

fieldTest("a ticket moves a seat to a new phone, once, without its order", async (field) => {
  const { room, page: old, referee } = await openRound(field);
  await order(old);
  const { ticket } = await referee.send("hand_over", {
    seat: referee.named("Kim").id,
    to: "phone",
  });
  await seeAlert(old, "Your seat moved to another device");
  await inspectPhone(old, "handed-over");

  const fresh = await field.open(`/${room.code}#ticket=${ticket}`, SMALL_PHONE);
  await seeHeading(fresh, "Kim");
  await referee.skipTo("orders");
  await seeHeading(fresh, "Where to?");
  assert.equal(new URL(fresh.url()).hash, "");
  await fresh.reload();
  await seeSquare(fresh, 10);

  await old.goto(`/${room.code}#ticket=${ticket}`);
  await seeAlert(old, "That QR code was already used");
});

fieldTest("a latecomer watches, and is substituted in", async (field) => {
  const { room, page, referee } = await openRound(field);
  const late = await joinByPhone(room, "Noor");
  await seeHeading(late, "Watching for now");
  assert.equal(await late.locator(".piece").count(), 6);
  await inspectPhone(late, "latecomer");

  await referee.send("ping");
  await referee.send("substitute", {
    seat: referee.named("Kim").id,
    with: referee.named("Noor").id,
  });
  await seeInstruction(page, "The referee took you out: step off the board");
  await tap(page, "I'm there");
  await seeHeading(page, "Watching for now");
  await seeHeading(late, "First, walk");
  await seeSquare(late, 10);
  await inspectPhone(late, "walk-on");
  await tap(late, "I'm there");
  await referee.skipTo("orders");
  await order(late);
});

fieldTest("after a game, a phone asks for a rematch and starts again", async (field) => {
  const { room, page, referee } = await openRound(field);
  await referee.send("end_game");
  await seeHeading(page, "Red wins!");
  await page.getByRole("img", { name: "Red 1, White 0" }).waitFor();
  const replay = page.getByRole("link", { name: "Watch the replay" });
  assert.equal(await replay.getAttribute("href"), `/${room.code}/replay/1`);

  await tap(page, "Play again");
  await seeText(page, "The referee starts the next game.");
  await referee.until(({ presence }) => presence.ready.includes(referee.named("Kim").id));
  await inspectPhone(page, "rematch");
  await referee.send("start");
  await seeInstruction(page, "Start on 1");
});

fieldTest("a room that paused itself plays on when its people tap ready", async (field) => {
  const { page, referee, others } = await gather(field, {
    settings: { options: { stage_one: false } },
  });
  for (const player of Object.values(others)) {
    player.close();
  }
  await referee.send("start");
  await referee.send("configure", { pace: "instant", times: { ready: 1, orders: 1, tag: 1 } });
  await seeText(page, "Nobody was answering.");
  await inspectPhone(page, "idle");
  await referee.send("configure", { pace: "manual" });
  await tap(page, "I'm ready");
  await referee.until(({ room }) => room.pause === null);
  await button(page, "I'm ready").waitFor({ state: "detached" });
});
