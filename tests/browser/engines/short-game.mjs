// The shortest whole game, from the start page to the rematch, on real pages and by tapping alone.
//
//      .  Kim  .  Lee  .   3   .   4      Lee and Max walk until they meet, after a first step
//      5   .   6   .   7   .   8   .      that the referee takes back. Max tags Lee, and jumps
//      .   9   .  10   .  11   .  12      Lee in the first round. Red is then down to one.
//     13   .  14   .  15   .  16   .
//      .  17   .  18   .  19   .  20
//     21   .  22   .  23   .  24   .
//      .  25   .  26   .  27   .  28
//     29   .  30   .  Max  .  Eva  .

import assert from "node:assert/strict";
import { LAPTOP, PHONE } from "../support/devices.mjs";
import { eventually } from "../support/patience.mjs";
import { Screen } from "./screen.mjs";

const PLAYERS = [
  ["Kim", "Red", 1],
  ["Lee", "Red", 2],
  ["Eva", "White", 32],
  ["Max", "White", 31],
];

const END_WALK = "Next.*All are on their squares";

/** Each step's cause, and then the squares of Kim, Lee, Eva and Max. */
const HISTORY = [
  "start 1 2 32 31",
  "move 1 6 32 31",
  "undo 1 2 32 31",
  "move 1 7 32 31",
  "move 1 7 32 27",
  "move 1 10 32 27",
  "move 1 10 32 23",
  "move 1 15 32 23",
  "move 1 15 32 19",
  "tag 1 15 32 19",
  "extra 1 15 32 19",
  "orders 5 0 32 10",
];

async function gather(field, open) {
  const dashboard = await open("/", LAPTOP);
  await dashboard.tap("Host a game");
  // So that a slow machine plays the same game.
  await dashboard.tap("I call each step");
  const room = field.room(await dashboard.run(() => location.pathname.split("/")[1]));
  const bigScreen = await open(`/${room.code}/watch`, LAPTOP);
  const phones = {};
  for (const [name, side] of PLAYERS) {
    phones[name] = await open(`/${room.code}`, PHONE);
    await phones[name].fill("Your name", name);
    await phones[name].tap(`${side}$`);
    await phones[name].tap("Join$");
    await bigScreen.sees(name);
  }
  return { room, dashboard, bigScreen, phones };
}

async function takeTurns({ dashboard, bigScreen, phones }) {
  async function step(name, square) {
    await phones[name].tap("Raise my hand");
    await phones[name].tap(`Step to ${square},`);
    await phones[name].sees(`Go to ${square},`);
    await dashboard.tap(END_WALK);
  }

  await step("Lee", 6);
  await dashboard.tap("Undo$");
  await dashboard.tap("Undo 1 step");
  await phones.Lee.sees("back to 2");
  await dashboard.tap(END_WALK);

  await step("Lee", 7);
  await step("Max", 27);
  await dashboard.tap("Freeze");
  await phones.Kim.sees("FREEZE");
  await bigScreen.sees("FREEZE");
  await dashboard.tap("Resume");
  await step("Lee", 10);
  await step("Max", 23);
  await step("Lee", 15);
  await step("Max", 19);
}

async function tagAndJump({ bigScreen, phones }) {
  await phones.Max.tap("Tag Lee");
  await phones.Lee.sees("You are It!");
  await phones.Max.tap("Stay on 19");
  for (const phone of Object.values(phones)) {
    await phone.tap("I'm ready");
  }
  const orders = { Kim: "Step to 5,", Lee: "Stay on", Eva: "Stay on", Max: "Jump Lee to 10," };
  for (const [name, order] of Object.entries(orders)) {
    await phones[name].tap(order);
    await phones[name].sees("Your order is in");
  }
  await phones.Lee.tap("Start the 3, 2, 1");
  await bigScreen.sees("White wins!");
}

/** A piece that the engine failed to move would lie in the board's corner, under the others. */
function placesOfPieces() {
  const boxes = [...document.querySelectorAll(".piece")].map((piece) =>
    piece.getBoundingClientRect(),
  );
  return new Set(boxes.map(({ left, top }) => [left, top].map((px) => Math.round(px / 30)).join()))
    .size;
}

async function assertOutcome(room) {
  const { frames } = await room.replay();
  const pieces = PLAYERS.map(([name]) => frames[0].players.findIndex((one) => one.name === name));
  const history = frames.map(({ step, position }) =>
    [step.cause, ...pieces.map((piece) => position.squares[piece])].join(" "),
  );
  assert.deepEqual(history, HISTORY);
  const view = await room.view();
  assert.deepEqual(
    view.seats.map(({ name, side }) => `${name} ${side}`),
    PLAYERS.map(([name, side]) => `${name} ${side.toLowerCase()}`),
  );
  assert.deepEqual([view.room.games, view.room.status, view.phase.kind], [2, "playing", "walk"]);
}

/** `openWindow(path, device)` gives each page storage of its own. `name` names the screenshots. */
export async function playShortGame(field, name, openWindow) {
  const crowd = await gather(field, async (...page) => new Screen(await openWindow(...page)));
  const { room, dashboard, bigScreen, phones } = crowd;
  await dashboard.tap("Start the game");
  for (const [player, , square] of PLAYERS) {
    await phones[player].sees(`Start on ${square}`);
  }
  await dashboard.tap(END_WALK);
  await eventually(async () => (await bigScreen.run(placesOfPieces)) === 4, "four pieces apart");

  await takeTurns(crowd);
  for (const [page, screen] of Object.entries({ phone: phones.Max, dashboard, bigScreen })) {
    await screen.screenshot(`${name}-${page}`);
  }
  await tagAndJump(crowd);
  await phones.Max.sees("White wins!");

  await dashboard.tap("Rematch");
  await phones.Lee.sees("Start on");
  await assertOutcome(room);
}
