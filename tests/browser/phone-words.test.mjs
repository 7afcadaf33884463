// What the phone says is true for the one who reads it, and for as long as it shows.

import assert from "node:assert/strict";
import { fieldTest } from "./support/field.mjs";
import {
  arrange,
  button,
  gather,
  inspectPhone,
  loseSignal,
  openRound,
  order,
  pointAt,
  seeAlert,
  seeHeading,
  seeInstruction,
  seeText,
  tap,
  WITH_CLOCK,
} from "./support/phone.mjs";

fieldTest("It is warned before the far row, and told there to tag at once", async (field) => {
  const squares = { Kim: 25, Max: 26, Lee: 21 };
  const { page, referee } = await openRound(field, { it: "Kim", squares });
  await seeText(page, "On the far row, you must tag at once or you are out.");
  await inspectPhone(page, "far-row-ahead");
  await order(page, "Step to 30, forward-left. Far row!");
  await referee.skipTo("walk");
  await seeText(page, "Far row! Tag someone now, or you are out.");
  await page.getByRole("img", { name: "Fuse: 1 round left" }).waitFor();
});

fieldTest("only who comes back reads so, and the points show their bonus", async (field) => {
  const settings = { options: { return_after: 2 } };
  const { page, referee, others } = await openRound(field, { settings, squares: { Lee: 14 } });
  await pointAt(others.Lee, 7);
  await referee.skipTo("walk");
  await seeText(page, "Stay close: you come back after 2 rounds.");

  await arrange(referee, { Kim: 10 });
  await arrange(referee, { Kim: 0 });
  await seeInstruction(page, "The referee took you out: step off the board");
  assert.equal(await page.getByText("you come back").count(), 0);
  await referee.skipTo("orders");
  await seeText(page, "with 2 to Red for not being It");
  await inspectPhone(page, "points");
});

fieldTest("a result shows a person's own deeds, not those of their piece", async (field) => {
  const { room, page, referee } = await openRound(field, { squares: { Lee: 15 } });
  await order(page, "Jump Lee to 19, forward-left");
  await referee.skipTo("walk");
  await referee.skipTo("orders");
  const noor = await room.player("Noor");
  await referee.send("substitute", { seat: referee.named("Kim").id, with: noor.seat });
  await referee.send("end_game");
  await tap(page, "I'm there");
  await button(page, "Play again").waitFor();
  assert.deepEqual((await page.getByRole("definition").allTextContents()).slice(0, 2), ["0", "1"]);
});

fieldTest("a complaint goes with its cause", async (field) => {
  const { page, referee } = await gather(field, { device: WITH_CLOCK });
  await loseSignal(page);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  await tap(page, "Join White");
  await seeAlert(page, "No connection.");
  await page.context().setOffline(false);
  await page.getByRole("alert").waitFor({ state: "detached" });
  await page.clock.resume();

  await tap(page, "Add a teammate");
  await page.getByLabel("Their name").fill("Sam");
  await tap(page, "Add");
  await seeAlert(page, "Add an initial");
  await referee.send("start");
  await seeHeading(page, "Kim");
  await seeInstruction(page, "Start on 1");
  await page.getByRole("alert").waitFor({ state: "detached" });
});
