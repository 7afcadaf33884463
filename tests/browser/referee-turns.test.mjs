// Running the two games of turns from the dashboard, for people without a phone.

import assert from "node:assert/strict";
import { Table } from "./screen/table.mjs";
import {
  errand,
  inspectDashboard,
  isTold,
  openSheet,
  panel,
  pick,
  press,
  row,
  sees,
  sheet,
  submit,
} from "./support/dashboard.mjs";
import { fieldTest, SMALL_PHONE } from "./support/field.mjs";
import { joinByPhone } from "./support/phone.mjs";

const tapSquare = (scope, square) =>
  scope.getByRole("button", { name: new RegExp(`^Square ${square}\\b`) }).click();

fieldTest("classic checkers starts from a FEN, and is played from the dashboard", async (field) => {
  const table = await Table.seat(field, { red: ["Kim"], white: [] });
  const { room, referee } = table;
  const [dashboard, sam] = await Promise.all([room.openDashboard(), joinByPhone(room, "Sam")]);
  await pick(dashboard, "Classic checkers");
  await dashboard.getByLabel("Endless games are drawn").click();
  await referee.until(({ room: { settings } }) => settings.options.draws === false);

  await openSheet(dashboard, "Start from a position");
  await dashboard.keyboard.type("B:W14,33:B9");
  await press(dashboard, "Use this position");
  await sees(sheet(dashboard).getByRole("alert"), "That is not a possible position.");
  await inspectDashboard(dashboard, "fen");
  await dashboard.getByLabel("Position, in FEN").fill("B:W14,23:B9");
  await submit(dashboard, "Use this position");
  await sees(dashboard, "Bots fill the squares that are left.");
  await inspectDashboard(dashboard, "classic-lobby");

  await press(dashboard, "Start the game");
  await sees(errand(dashboard, "Kim"), "Start on 9");
  await referee.skipTo("floor");
  await sees(dashboard, "Can capture, so the side must: Kim");
  const ask = panel(dashboard, "Ask Kim");
  await inspectDashboard(dashboard, "classic-ask");
  await ask.getByRole("button", { name: /^Jump .* to 18/ }).click();
  await ask.getByRole("button", { name: /^Jump .* to 27/ }).click();
  await sees(dashboard, "Red wins!");
  await sees(sam, "Red wins!");
});

fieldTest("the referee hands the turn over, and nobody can be made It", async (field) => {
  const { room, referee } = await Table.seat(field, { game: "classic" });
  await referee.send("start");
  const dashboard = await room.openDashboard();
  await press(dashboard, "Fix the board");
  await tapSquare(sheet(dashboard), 1);
  await sheet(dashboard).getByRole("button", { name: "Crown" }).waitFor();
  assert.equal(await dashboard.getByRole("button", { name: "Make It" }).count(), 0);
  await pick(sheet(dashboard), "White");
  await inspectDashboard(dashboard, "correct-turn");
  await submit(dashboard, "Apply the changes");
  await referee.until(({ position }) => position.turn === "white");
  await sees(panel(dashboard, "What happened"), "White to move.");
});

fieldTest("a draft and a secret set-up are entered on the dashboard", async (field) => {
  const { room, referee } = await Table.seat(field, {
    red: ["Kim", "Lee"],
    white: ["Sam", "Zoe"],
    game: "enchanted",
    options: { deal: "draft", pool: ["scout", "bomb", "wizard", "rook"] },
  });
  const dashboard = await room.openDashboard(SMALL_PHONE);
  await press(dashboard, "Start the game");
  await referee.until(({ phase }) => phase);

  for (const power of ["Scout", "Bomb", "Wizard", "Rook"]) {
    const { asked, prompt } = await referee.skipTo("choose");
    const { name } = referee.state.seats.find(({ piece }) => piece === asked[0]);
    await sees(dashboard, `${name} picks a power`);
    await press(panel(dashboard, `Ask ${name}`), power);
    if (power === "Scout") {
      await inspectDashboard(dashboard, "draft", ".board, .key-list, .tap-hint");
    }
    await press(dashboard, "Take it");
    await row(dashboard, name, power).waitFor();
    await referee.until(({ phase }) => phase.prompt !== prompt);
  }

  await referee.skipTo("placing");
  const kim = panel(dashboard, "Ask Kim");
  await kim.getByRole("button", { name: /^Lee on 2/ }).click();
  await press(kim, "Trade places");
  await sees(kim, "You start on 2");
  await inspectDashboard(dashboard, "placing");
  await press(kim, "Lock in");
  await row(dashboard, "Kim", "locked in").waitFor();
  await sees(dashboard, "1 of 4 locked in");
  await press(panel(dashboard, "Ask Lee"), "Lock in");
  await panel(dashboard, "Ask Zoe").waitFor();
  assert.equal(
    await panel(dashboard, "Ask Zoe")
      .getByText(/You start on/)
      .count(),
    0,
  );
  await press(dashboard, "Show it when only White can see");
  for (const name of ["Zoe", "Sam"]) {
    await press(panel(dashboard, `Ask ${name}`), "Lock in");
  }
  await sees(errand(dashboard, "Kim"), "Start on 2");
  await sees(errand(dashboard, "Lee"), "Start on 1");
});

fieldTest("a power of several parts is entered, read out and undone", async (field) => {
  const powers = { Kim: "wizard", Lee: "rook", Ana: "scout", Sam: "hold" };
  const table = await Table.enchant(field, powers, { theme: "trolls_fairies" });
  await table.startWith({ Kim: 6, Lee: 10, Ana: 8, Sam: 12 });
  const dashboard = await table.room.openDashboard();
  await table.referee.skipTo("hands");
  await sees(dashboard, "Ana is held by Sam");
  await row(dashboard, "Ana", "held").waitFor();

  await press(dashboard.getByRole("group", { name: "Give the floor to" }), "Kim");
  const ask = panel(dashboard, "Ask Kim");
  await tapSquare(ask, 10);
  await tapSquare(ask, 22);
  await sees(ask, "Lee goes to 22");
  await inspectDashboard(dashboard, "power-preview");
  await press(ask, "Confirm");
  await sees(errand(dashboard, "Lee"), "Kim's Wizard sends you to 22");
  await sees(panel(dashboard, "What happened"), "Kim uses Wizard!");
  await inspectDashboard(dashboard, "power-used");

  await press(dashboard, "Undo");
  await isTold(sheet(dashboard), /Lee on 10, Rook/);
  await isTold(sheet(dashboard), /Trolls: .* Fairies: /);
  await submit(dashboard, "Undo 1 step");
  await sees(errand(dashboard, "Lee"), "Walk back to 10");
});
