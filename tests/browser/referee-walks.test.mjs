// "Read out" holds each walk until it is done.

import assert from "node:assert/strict";
import { Table } from "./screen/table.mjs";
import {
  errand,
  gatherAndStart,
  inspectDashboard,
  panel,
  press,
  ROUNDS_ONLY,
  seatAndStart,
  sees,
} from "./support/dashboard.mjs";
import { assertFits, fieldTest, LAPTOP_SCREENS } from "./support/field.mjs";
import { arrange } from "./support/phone.mjs";

const isDone = (dashboard, name) => errand(dashboard, name).waitFor({ state: "detached" });

fieldTest("what an undo asks of people and cones outlasts a fix", async (field) => {
  const { referee, dashboard } = await seatAndStart(field, "hands");
  await referee.send("substitute", { seat: referee.named("Lee").id });
  const bot = referee.state.seats.find(({ holder }) => holder === "bot").name;
  await arrange(referee, { Kim: 9, [bot]: 10 });
  await referee.skipTo("hands");

  await referee.send("undo");
  await arrange(referee, { Sam: 20 });
  await sees(errand(dashboard, "Sam"), "The referee moves you to 20");
  await sees(errand(dashboard, "Kim"), "Walk back to 1");
  await sees(errand(dashboard, bot), "Move the cone from 10 to 2");
});

fieldTest("walks that a sheet hid stay owed, and those that were in view do not", async (field) => {
  const { referee, dashboard } = await seatAndStart(field, "hands");
  // The scripted referee is a dashboard too, which would count as reading them out.
  await referee.send("ping", { visible: false });
  await arrange(referee, { Kim: 9 });
  await sees(errand(dashboard, "Kim"), "9");
  await press(dashboard, "Next All are on their squares");
  await sees(panel(dashboard, "Last read out"), "The referee moves you to 9");

  await press(dashboard, "Menu");
  await arrange(referee, { Kim: 10 });
  await referee.skipTo("hands");
  await press(dashboard, "Close");
  await sees(errand(dashboard, "Kim"), "In place");
});

fieldTest("an order from the dashboard that a fix voided is said not to count", async (field) => {
  const { referee, dashboard } = await seatAndStart(field, "orders", ROUNDS_ONLY);
  await dashboard.getByRole("button", { name: /^Step to 5/ }).click();
  await sees(dashboard, "1 of 8 ready");
  await arrange(referee, { Sam: 20 });
  await sees(dashboard, "The last order did not count for Kim.");
});

fieldTest("a substitution during orders is read out, and ticked off", async (field) => {
  const { referee, dashboard } = await seatAndStart(field, "orders", ROUNDS_ONLY);
  const { seat: eva } = await referee.send("join", { name: "Eva" });
  await referee.send("substitute", { seat: referee.named("Kim").id, with: eva });
  await sees(errand(dashboard, "Kim"), /step off the board/i);
  await sees(errand(dashboard, "Eva"), / 1$/);
  await inspectDashboard(dashboard, "substitution");

  await press(errand(dashboard, "Kim"), "In place");
  await isDone(dashboard, "Kim");
  await dashboard.reload();
  await press(errand(dashboard, "Eva"), "In place");
  await referee.until(({ presence }) => !presence.walks?.length);
});

fieldTest("a phone that missed its walk is listed, and one that shows it is not", async (field) => {
  const { referee, dashboard, players } = await gatherAndStart(field, "hands");
  players.Sam.close();
  await referee.until(({ presence }) => presence.away.length === 1);
  await arrange(referee, { Kim: 9, Sam: 20 });
  await sees(errand(dashboard, "Sam"), "Go to 20");
  assert.equal(await errand(dashboard, "Kim").count(), 0);

  await referee.skipTo("hands");
  await press(errand(dashboard, "Sam"), "In place");
  await isDone(dashboard, "Sam");
});

fieldTest("the last move is read out, and so is a changed square in the lobby", async (field) => {
  const settings = { game: "classic", options: { fen: "B:W14:B9" } };
  const { referee, dashboard } = await seatAndStart(field, "floor", settings);
  await referee.choose(() => true, referee.named("Kim").id);
  await sees(dashboard, "Red wins!");
  await sees(errand(dashboard, "Kim"), / 18$/);
  await sees(errand(dashboard, "Sam"), "step off the board");
  await inspectDashboard(dashboard, "last-walk");

  await referee.send("to_lobby");
  await referee.send("configure", { options: { fen: "" } });
  // Lee had no square in that game, and so takes the place of Kim, who had.
  await sees(errand(dashboard, "Lee"), "Go to 1");
  await press(dashboard, "All in place");
  await isDone(dashboard, "Lee");
  await referee.send("place", { seat: referee.named("Kim").id, side: "white" });
  await sees(errand(dashboard, "Zoe"), "Go to 2");
  await inspectDashboard(dashboard, "lobby-walks");
});

fieldTest("on a laptop, the largest question leaves the list in sight", async (field) => {
  const table = await Table.enchant(field, { Kim: "wizard", Lee: "rook" });
  const dashboard = await table.room.openDashboard();
  await table.startWith({ Kim: 6, Lee: 10 });
  await sees(errand(dashboard, "Lee"), "10");
  await table.referee.skipTo("hands");
  await table.referee.send("give_floor", { seat: table.referee.named("Kim").id });

  const ask = panel(dashboard, "Ask Kim");
  await ask.locator(".board").waitFor();
  const needed = [ask, panel(dashboard, "Last read out").getByRole("listitem").first()];
  const { laptop } = LAPTOP_SCREENS;
  await assertFits(dashboard, "referee-ask-and-list", { laptop }, { needed, ignore: ".board" });
});
