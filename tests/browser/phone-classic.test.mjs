import assert from "node:assert/strict";
import { fieldTest, PHONE } from "./support/field.mjs";
import {
  button,
  gather,
  inspectPhone,
  joinByPhone,
  seeHeading,
  seeInstruction,
  seeText,
  tap,
} from "./support/phone.mjs";
import { giveFloor, play, SLOW_HANDS, setPosition } from "./support/turns.mjs";

const CLASSIC = { game: "classic" };

fieldTest("a game is hosted from the home page, and practised in the lobby", async (field) => {
  const page = await field.open("/", PHONE);
  await page.getByRole("radio", { name: /^Classic/ }).check();
  await tap(page, "Host a game");
  await page.waitForURL(/\/referee/);
  const room = field.room(new URL(page.url()).pathname.split("/")[1]);
  assert.equal((await room.view()).room.settings.game, "classic");

  const phone = await joinByPhone(room, "Kim");
  await tap(phone, "Practice round");
  await inspectPhone(phone, "classic-practice");
  await tap(phone, "Raise my hand");
  await tap(phone, "Step to 15, forward-left");
  await seeInstruction(phone, "Go to 15, forward-left");
  await tap(phone, "Next");
  await tap(phone, "Jump Lee to 19, forward-left");
  await seeInstruction(phone, "Walk around Lee to 19");
  await tap(phone, "Got it");
  await seeText(phone, "Stand on");
});

fieldTest("two phones play a game to its end by tapping", async (field) => {
  const room = await field.createRoom(CLASSIC);
  const referee = await room.referee({ pace: "manual", times: SLOW_HANDS });
  const kim = await joinByPhone(room, "Kim");
  const lee = await joinByPhone(room, "Lee", PHONE);
  const others = { Sam: await room.player("Sam", "red"), Max: await room.player("Max", "white") };
  const game = { referee, others };
  await referee.send("start");
  await seeInstruction(kim, "Start on 1");
  await setPosition(referee, { Kim: 10, Sam: 1, Lee: 23, Max: 31 });

  await referee.skipTo("hands");
  await seeText(lee, "Red to move");
  await tap(kim, "Raise my hand");
  await seeText(lee, "Hands up: Kim");
  await referee.skipTo("floor");
  await tap(kim, "Step to 15, forward-left");
  await seeInstruction(kim, "Go to 15, forward-left");
  await play(game, "Max", 27);
  await play(game, "Sam", 5);
  await play(game, "Max", 24);
  await play(game, "Sam", 9);
  await giveFloor(referee, "Lee");
  await tap(lee, "Step to 18, forward-left");

  await referee.skipTo("floor");
  await kim.getByText("You must capture. To jump, walk around them.").waitFor();
  assert.equal(await kim.getByRole("button", { name: /^Step/ }).count(), 0);
  await inspectPhone(kim, "classic-must-capture");
  await tap(kim, "Jump Lee to 22, forward-right");
  await seeInstruction(kim, "Walk around Lee to 22");
  await seeInstruction(lee, "Kim jumped you: step off the board");
  await inspectPhone(lee, "classic-out");

  await play(game, "Max", 19);
  await play(game, "Sam", 14);
  await play(game, "Max", 16);
  await giveFloor(referee, "Kim");
  await tap(kim, "Step to 26, forward-left");
  await play(game, "Max", 12);
  await giveFloor(referee, "Kim");
  await tap(kim, "Step to 31, forward-left");
  await kim.getByRole("banner").getByText(/king/i).waitFor();
  await seeText(kim, "You are a king: you can go backward too.");
  await inspectPhone(kim, "classic-crowned");

  await setPosition(referee, { Max: 27 });
  await referee.skipTo("floor");
  await tap(kim, "Jump Max to 24, back-left");
  await seeHeading(kim, "Red wins!");
  await tap(kim, "I'm there");
  await seeText(kim, "You win!");
  await seeText(lee, "Good game!");
  assert.equal(await kim.getByRole("definition").first().textContent(), "2");
  await inspectPhone(kim, "classic-won");
});

fieldTest("a player who cannot move is told who has to capture", async (field) => {
  const { page, referee } = await gather(field, { settings: CLASSIC });
  await referee.send("start");
  await setPosition(referee, { Kim: 1, Sam: 10, Ana: 11, Lee: 15 });
  await referee.skipTo("hands");
  await seeText(page, "Your side must capture, and Sam and Ana can.");
  assert.equal(await button(page, "Raise my hand").count(), 0);
  await inspectPhone(page, "classic-bound");
});

fieldTest("without forced capture, a step is offered beside the jump", async (field) => {
  const settings = { ...CLASSIC, options: { forced_capture: false } };
  const { page, referee } = await gather(field, { settings });
  await referee.send("start");
  await setPosition(referee, { Kim: 10, Lee: 15 });
  await giveFloor(referee, "Kim");
  await button(page, "Jump Lee to 19, forward-left").waitFor();
  assert.equal(await page.getByText("must capture").count(), 0);
  await tap(page, "Step to 14, forward-right");
  await seeInstruction(page, "Go to 14, forward-right");
});
