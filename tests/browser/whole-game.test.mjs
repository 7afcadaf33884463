// One game from the start page to the rematch, on real pages only and by tapping alone.
//
//      .  Kim  .  Lee  .  Ana  .  Tom     Lee and Max walk until they meet. Max tags Lee, and
//      5   .   6   .   7   .   8   .      jumps Lee while Ana and Tom bounce on 8. Kim inherits
//      .   9   .  10   .  11   .  12      It. Max jumps Ana and is crowned on 3, then jumps Tom
//     13   .  14   .  15   .  16   .      backward, and Red is down to one.
//      .  17   .  18   .  19   .  20
//     21   .  22   .  23   .  24   .
//      .  25   .  26   .  27   .  28
//     Sam  .  Zoe  .  Max  .  Eva  .

import assert from "node:assert/strict";
import { heading, sentence, standsOn, tally } from "./screen/reading.mjs";
import { RED, WHITE } from "./screen/table.mjs";
import { fieldTest, LAPTOP, scanQr, screenshot } from "./support/field.mjs";

const STARTS = { Kim: 1, Lee: 2, Ana: 3, Tom: 4, Sam: 29, Zoe: 30, Max: 31, Eva: 32 };

// What the referee's Next button says that it will do.
const END_WALK = "All are on their squares";
const GIVE_FLOOR = "Settle who moves";

/** Everyone on the field: `phones` by name, the referee's `dashboard` and the `bigScreen`. */
class Crowd {
  phones = {};
  playing = [...RED, ...WHITE];

  async gather(field) {
    this.dashboard = await field.open("/", LAPTOP);
    await this.dashboard.getByRole("button", { name: "Host a game" }).click();
    await this.stopTheClocks();
    const room = field.room(new URL(this.dashboard.url()).pathname.split("/")[1]);
    this.bigScreen = await room.openWatch(LAPTOP);
    const invitation = new URL(await scanQr(this.bigScreen.locator(".qr-code")));

    const opened = await Promise.all(this.playing.map(() => field.open(invitation.pathname)));
    // White's squares are handed out from 32 downward.
    for (const name of [...RED, ...[...WHITE].reverse()]) {
      this.phones[name] = opened.pop();
      await this.phones[name].getByLabel("Your name").fill(name);
      await this.tap(name, RED.includes(name) ? "Red" : "White");
      await this.tap(name, "Join");
      await standsOn(this.bigScreen, name, STARTS[name]);
    }
  }

  /** Leaves every wait to the referee, so that a slow machine plays the same game. */
  async stopTheClocks() {
    await this.dashboard.getByText("Change the times").click();
    const forMoreHands = this.dashboard.getByRole("spinbutton", { name: "For more hands" });
    await forMoreHands.fill("600");
    await forMoreHands.press("Enter");
    await this.dashboard.getByRole("radio", { name: "I call each step" }).click();
  }

  tap(name, button) {
    return this.phones[name].getByRole("button", { name: button, exact: true }).tap();
  }

  /** Waits for the instruction that fills a phone's screen. */
  told(name, instruction) {
    return this.phones[name].getByRole("img", { name: instruction, exact: true }).waitFor();
  }

  everyone(action) {
    return Promise.all(this.playing.map(action));
  }

  /** The referee presses Next, once the button says that it will have this effect. */
  next(effect) {
    return this.dashboard.getByRole("button", { name: new RegExp(`^Next.*${effect}`) }).click();
  }

  /** The rest of a turn in which one hand is up. */
  async move(name, square, direction) {
    await this.next(GIVE_FLOOR);
    await this.tap(name, `Step to ${square}, ${direction}`);
    await this.told(name, `Go to ${square}, ${direction}`);
    await standsOn(this.bigScreen, name, square);
    await this.next(END_WALK);
  }

  async turn(name, square, direction) {
    await this.tap(name, "Raise my hand");
    await sentence(this.bigScreen, `${name} has a hand up.`);
    await this.move(name, square, direction);
  }

  /** Those named in `orders` tap them, the others stay, and `it` starts the count. */
  async round(it, orders) {
    await this.everyone(async (name) => {
      await this.tap(name, orders[name] ?? /^Stay on/);
      await sentence(this.phones[name], "Your order is in");
    });
    const pointing = Object.keys(orders).map((name) => sentence(this.phones[name], "POINT!"));
    pointing.push(heading(this.bigScreen, "POINT!"));
    await Promise.all([this.tap(it, "Start the 3, 2, 1"), ...pointing]);
  }

  async jumpedOut(name, jumper) {
    await this.told(name, `${jumper} jumped you: step off the board`);
    await sentence(this.bigScreen, `${name} is out, jumped by ${jumper}!`);
    this.playing = this.playing.filter((other) => other !== name);
  }
}

async function showOfHands(crowd) {
  await crowd.tap("Ana", "Raise my hand");
  await sentence(crowd.phones.Lee, "Hands up: Ana");
  await crowd.tap("Lee", "Raise my hand");
  await sentence(crowd.bigScreen, "2 hands are up. All but one must go down.");
  await crowd.tap("Ana", "Lower my hand");
  await sentence(crowd.bigScreen, "Lee has a hand up.");
  await crowd.move("Lee", 7, "forward-left");
}

async function meetAndTag(crowd) {
  await crowd.turn("Max", 27, "forward-right");
  await crowd.turn("Lee", 10, "forward-right");
  await crowd.turn("Max", 23, "forward-left");
  await crowd.turn("Lee", 15, "forward-left");
  await crowd.turn("Max", 19, "forward-right");

  await heading(crowd.bigScreen, "Will Max tag?");
  await crowd.tap("Max", "Tag Lee on 15, forward-left");
  await sentence(crowd.bigScreen, "Max tags Lee. Lee is It!");
  await sentence(crowd.phones.Lee, "You are It!");
  await sentence(crowd.phones.Eva, "Lee is It");
  await crowd.tap("Max", "Stay on 19");
  await crowd.everyone((name) => crowd.tap(name, "I'm ready"));
}

async function bounceAndJump(crowd) {
  await crowd.round("Lee", {
    Ana: "Step to 8, forward-left",
    Tom: "Step to 8, forward-right",
    Max: "Jump Lee to 10, forward-left",
    Sam: "Step to 25, forward-right",
  });
  await crowd.told("Ana", "Stay on 3: you and Tom both pointed at 8");
  await crowd.told("Tom", "Stay on 4: you and Ana both pointed at 8");
  await crowd.told("Max", "Walk around Lee to 10");
  await crowd.told("Sam", "Go to 25, forward-right");
  await crowd.told("Eva", "Stay on 32");
  await crowd.jumpedOut("Lee", "Max");
  await sentence(crowd.phones.Kim, "You are It!");
  await screenshot(crowd.bigScreen, "whole-game-bounce");
  await crowd.next(END_WALK);
}

async function runToTheWin(crowd) {
  await crowd.round("Kim", { Ana: "Step to 7, forward-right", Tom: "Step to 8, forward-right" });
  await crowd.told("Tom", "Go to 8, forward-right");
  await sentence(crowd.phones.Lee, "You are out");
  await crowd.next(END_WALK);

  await crowd.round("Kim", { Max: "Jump Ana to 3, forward-right" });
  await crowd.jumpedOut("Ana", "Max");
  await sentence(crowd.bigScreen, "Max is crowned!");
  await crowd.next(END_WALK);

  await crowd.round("Kim", { Max: "Jump Tom to 12, back-right" });
}

fieldTest("eight phones, a big screen and a referee play a whole game", async (field) => {
  const crowd = new Crowd();
  await crowd.gather(field);
  await crowd.dashboard.getByRole("button", { name: "Start the game" }).click();
  await crowd.everyone((name) => crowd.told(name, `Start on ${STARTS[name]}`));
  await crowd.next(END_WALK);

  await showOfHands(crowd);
  await meetAndTag(crowd);
  await bounceAndJump(crowd);
  await runToTheWin(crowd);

  for (const page of [crowd.bigScreen, ...Object.values(crowd.phones)]) {
    await heading(page, "White wins!");
  }
  await crowd.told("Max", "Walk around Tom to 12");
  await crowd.tap("Max", "I'm there");
  await sentence(crowd.phones.Max, "You win!");
  await sentence(crowd.phones.Lee, "Good game!");
  assert.deepEqual((await tally(crowd.bigScreen)).Max, [1, 3]);
  await screenshot(crowd.bigScreen, "whole-game-result");

  await crowd.dashboard.getByRole("button", { name: "Rematch" }).click();
  await crowd.told("Lee", /^Start on \d+$/);
});
