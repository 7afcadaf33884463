// Powers on the captain's board.

import assert from "node:assert/strict";
import { LONGEST_WAY, startCrowdedTurn } from "../system/crowded-positions.mjs";
import {
  assertStanding,
  button,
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
import { fieldTest, SMALL_PHONE } from "./support/field.mjs";

/** Red is to move, with these powers on 1 to 6. `moves` are for `rearrange`. */
async function openTurn(field, powers, moves = {}) {
  const options = {
    deal: "preset",
    red_powers: powers,
    white_powers: ["latent", "scout", "rook", "siren", "poison", "phalanx"],
  };
  const game = await twoPhones(field, "enchanted", { options });
  for (const page of [game.red, game.white]) await button(page, "Lock in").click();
  await game.watcher.until(({ position }) => !position.setting_up);
  await rearrange(game.room, moves, "red");
  await game.red.getByText("The referee corrects the position.").waitFor();
  return game;
}

const POWERS = ["latent", "hold", "rook", "wizard", "reincarnate", "bomb"];

fieldTest("a power is previewed before it counts, and any pawn shows its card", async (field) => {
  const { room, watcher, red, white } = await openTurn(field, POWERS);
  const { squares, powers } = watcher.state.position;
  await tapSquares(red, squares[powers.indexOf("poison")]);
  await red.locator(".pawn-card").getByText("Poison", { exact: true }).waitFor();
  await inspectPlay(red, "card", [red.locator(".pawn-card .power-name")]);

  await tapSquares(red, 4, 1, 9);
  await heading(red, "Wizard").waitFor();
  assert.equal(await label(red, 9), "Red on 9, Latent");
  await inspectPlay(red, "preview", [button(red, "Confirm"), button(red, "Back")]);
  assert.equal((await room.view()).position.squares.includes(9), false);

  await button(red, "Back").click();
  assert.equal(await label(red, 1), "Red on 1, Latent");
  await tapSquares(red, 8);
  await button(red, "Confirm").click();
  await assertStanding(watcher, 8);
  await white.getByText("Red uses Wizard!").waitFor();
});

fieldTest("choices that end on the same taps are told apart by name", async (field) => {
  const { watcher, red } = await openTurn(field, POWERS, { 2: 0, 3: 0 });
  await move(red, 5, 8);
  await button(red, "Bring back Hold").waitFor();
  await inspectPlay(red, "variants");
  await button(red, "Bring back Rook").click();
  await button(red, "Confirm").click();
  await assertStanding(watcher, 8);
  const { squares, powers } = watcher.state.position;
  assert.equal(powers[squares.indexOf(8)], "rook");
});

fieldTest("a pawn that reaches the far row is placed back with one tap", async (field) => {
  const { watcher, red, white } = await openTurn(field, POWERS, { 13: 0, 14: 0, 16: 0, 3: 13 });
  await move(red, 13, 16);
  await heading(red, "Far row! Back to your half").waitFor();
  assert.deepEqual(await squaresThatAre(red, "lit"), [3, 7, 8, 9]);
  await tapSquares(red, 7);
  await assertStanding(watcher, 7);
  await heading(white, "Your move").waitFor();
});

fieldTest("a turn with thousands of ways is fetched a tap at a time", async (field) => {
  const room = await field.createRoom();
  const referee = await room.referee();
  await referee.send("join", { name: "Kim", side: "red" });
  await startCrowdedTurn(referee);
  const kim = referee.named("Kim");
  await referee.send("appoint", { seat: (await room.player("Ada", "red")).seat, captain: true });
  await referee.send("substitute", { seat: kim.id });
  const captain = referee.named("Ada");
  const { ticket } = await referee.send("hand_over", { seat: captain.id, to: "phone" });
  const page = await field.open(`/${room.code}/play#ticket=${ticket}`, SMALL_PHONE);
  await page.locator(".input-board").waitFor();
  await referee.skipTo("choose", "floor");

  for (const number of LONGEST_WAY) {
    await square(page, number).and(page.locator("[data-state=lit]")).click();
  }
  await inspectPlay(page, "crowded", [button(page, "Confirm")]);
  await button(page, "Confirm").click();
  await assertStanding(referee, 1);
  assert.equal(referee.state.position.squares.filter(Boolean).length, 2);
});
