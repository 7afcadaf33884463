import assert from "node:assert/strict";
import {
  gatherAndStart,
  inspectDashboard,
  isTold,
  panel,
  press,
  ROUNDS_ONLY,
  row,
  sees,
  sheet,
  standsOn,
  submit,
  wears,
} from "./support/dashboard.mjs";
import { fieldTest, SMALL_PHONE } from "./support/field.mjs";
import { arrange } from "./support/phone.mjs";

const tapSquare = (dashboard, square) =>
  sheet(dashboard).locator(`button[data-square="${square}"]`).click();

async function playRound(referee) {
  await referee.skipTo("walk");
  await referee.skipTo("orders");
}

fieldTest("undo walks people back, and brings back whoever was out", async (field) => {
  const { referee, dashboard, kim, players } = await gatherAndStart(field, "walk", ROUNDS_ONLY);
  await arrange(referee, { Kim: 10, Sam: 18 }, "Zoe");
  await referee.skipTo("orders");
  await kim.getByRole("button", { name: /^Step to 15/ }).click();
  await sees(kim, "Your order is in");
  await playRound(referee);
  await players.Sam.choose((choice) => choice.kind === "jump");
  await referee.skipTo("walk");
  await isTold(kim, /^Sam jumped you/);
  await row(dashboard, "Kim", "out").waitFor();

  await press(dashboard, "Undo");
  await sees(sheet(dashboard), "Kim is out, jumped by Sam!");
  await press(dashboard, "More: Steps to take back");
  await sees(sheet(dashboard), "Kim steps to 15.");
  await isTold(sheet(dashboard), /Kim on 10/);
  await inspectDashboard(dashboard, "undo");
  await submit(dashboard, "Undo 2 steps");

  await isTold(kim, "Walk back to 10");
  await referee.until(({ room }) => room.pause === null);
  assert.equal(referee.named("Sam").square, 18);
  await sees(panel(dashboard, "What happened"), "The referee takes back 2 steps.");

  // What was undone stays in the history, and is not offered for undoing again.
  await press(dashboard, "Undo");
  await sees(sheet(dashboard), "The referee corrects the position.");
  await submit(dashboard, "Undo 1 step");
  await isTold(kim, "Walk back to 1");
});

fieldTest("a piece is moved, crowned, removed, restored and made It", async (field) => {
  const { referee, dashboard, kim } = await gatherAndStart(field, "hands", {}, SMALL_PHONE);
  const fix = async (edit) => {
    await press(dashboard, "Fix the board");
    await edit();
    await submit(dashboard, "Apply the changes");
    await referee.until(({ room }) => room.pause === null);
  };

  await fix(async () => {
    await sees(kim, "FREEZE");
    await tapSquare(dashboard, 1);
    await tapSquare(dashboard, 14);
    await press(dashboard, "Crown");
    await inspectDashboard(dashboard, "correct");
  });
  await isTold(kim, "The referee moves you to 14");
  await wears(kim, "King");

  await fix(async () => {
    await tapSquare(dashboard, 14);
    await press(dashboard, "Take off");
  });
  await isTold(kim, /^The referee took you out/);

  await fix(async () => {
    await press(sheet(dashboard), "Kim");
    await tapSquare(dashboard, 9);
    await press(dashboard, "Make It");
  });
  await standsOn(kim, 9);
  await sees(kim, "You are It!");

  await dashboard.reload();
  await press(dashboard, "See all");
  for (const line of ["Kim is crowned!", "Kim is taken off the board.", "Kim is It now."]) {
    await sees(sheet(dashboard), line);
  }
  await inspectDashboard(dashboard, "history");
});

fieldTest("an impossible position is refused with its reason", async (field) => {
  const { room, referee, dashboard, kim } = await gatherAndStart(field, "walk", ROUNDS_ONLY);
  await arrange(referee, { Sam: 20 }, "Kim");
  await referee.skipTo("orders");
  const { position } = await room.view();

  await press(dashboard, "Fix the board");
  await tapSquare(dashboard, 1);
  await press(dashboard, "Take off");
  await press(dashboard, "Apply the changes");
  await sees(sheet(dashboard).getByRole("alert"), "It must be on the board.");
  await inspectDashboard(dashboard, "impossible");

  await tapSquare(dashboard, 1);
  for (const square of [2, 3, 4]) {
    await tapSquare(dashboard, square);
    await press(dashboard, "Take off");
  }
  await press(dashboard, "Apply the changes");
  await sees(sheet(dashboard).getByRole("alert"), "The game would already be over.");

  await submit(dashboard, "Cancel");
  await sees(kim, "Where to?");
  assert.deepEqual((await room.view()).position, position);
});

fieldTest("a game that was frozen before a correction stays frozen after it", async (field) => {
  const { room, dashboard, kim } = await gatherAndStart(field, "hands");
  await press(dashboard, "Freeze");
  await sees(dashboard, /^FREEZE$/);
  await press(dashboard, "Fix the board");
  await tapSquare(dashboard, 1);
  await tapSquare(dashboard, 6);
  await submit(dashboard, "Apply the changes");
  await standsOn(kim, 6);
  assert.equal((await room.view()).room.pause, "referee");
});

fieldTest("the boards for a fix and an undo show the powers on the squares", async (field) => {
  const settings = { game: "enchanted", options: { powers_on_squares: true } };
  const { dashboard, referee } = await gatherAndStart(field, "hands", settings);
  await referee.send("correct", { pieces: [{ piece: 0, square: 9 }] });

  for (const [name, state] of [
    ["Fix the board", "fix-square-powers"],
    ["Undo", "undo-square-powers"],
  ]) {
    await press(dashboard, name);
    await sees(sheet(dashboard).locator(".square-power"), "Bishop");
    await inspectDashboard(dashboard, state);
    await press(sheet(dashboard), "Cancel");
    await sheet(dashboard).waitFor({ state: "detached" });
  }
});
