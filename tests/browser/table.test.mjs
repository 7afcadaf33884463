// A game on a real checkerboard, and captains as the other pages show them.

import assert from "node:assert/strict";
import { overfullSheets } from "./screen/reading.mjs";
import { errand, gather, inspectDashboard, pick, row, sees, submit } from "./support/dashboard.mjs";
import {
  assertFits,
  BIG_SCREENS,
  fieldTest,
  inspect,
  LAPTOP,
  PHONE_SCREENS,
  screenshot,
} from "./support/field.mjs";
import { button, inspectPhone, seeInstruction, seeText, tap } from "./support/phone.mjs";

fieldTest(
  "at a table a phone says where to move the piece, and shows it on a board",
  async (field) => {
    const { referee, dashboard, kim } = await gather(field, { game: "classic", size: 6 });
    await pick(dashboard, "A table");
    await seeText(kim, "Put your piece on");
    await referee.send("set_bots", { per_side: 5 });
    await referee.send("start");
    await referee.send("correct", { pieces: [{ piece: 0, square: 8 }] });

    await seeInstruction(kim, /^Move your piece to 8/);
    const arrow = await kim.locator(".table-move path").first().boundingBox();
    const board = await kim.locator(".board svg").boundingBox();
    assert.ok(arrow.y + arrow.height > board.y + 0.8 * board.height, "Red's end is at the bottom");
    await inspectPhone(kim, "table-move");
    await assertFits(kim, "table-move", PHONE_SCREENS, {
      needed: [button(kim, "Done")],
      ignore: ".board",
    });
    await errand(dashboard, "Kim").getByText("Move the piece from 1 to 8").waitFor();
    await tap(kim, "Done");
    await kim.locator(".table-move").waitFor({ state: "detached" });
    assert.equal(referee.state.phase.kind, "hands");
  },
);

fieldTest("the kit prints a table's board, and tokens to its scale", async (field) => {
  const page = await field.open("/", LAPTOP);
  await page.getByText("Enchanted Checkers").click();
  await button(page, "Play a friend").click();
  await page.getByText("Board and rules").click();
  await pick(page, "A table");
  await page.getByRole("link", { name: "Print a board and tokens" }).click();

  for (const [size, perSide] of [
    [6, 6],
    [10, 20],
    [8, 12],
  ]) {
    await page.getByRole("combobox", { name: "Board" }).selectOption(String(size));
    const board = page.getByRole("img", { name: `A numbered board of ${size} × ${size}` });
    assert.equal(await board.locator(".grid text").count(), size ** 2 / 2);
    await page
      .locator(".cut-outs .mark-red")
      .nth(perSide - 1)
      .waitFor();
    assert.equal(await page.locator(".cut-outs .mark-white").count(), perSide);
    assert.equal(await page.locator(".cut-outs").getByText("Wizard").count(), 2);

    await page.emulateMedia({ media: "print" });
    const square = await board.locator(".grid rect").first().boundingBox();
    const token = await page.locator(".cut-outs .mark-red").first().boundingBox();
    assert.ok(token.width > 0.75 * square.width && token.width < square.width);
    assert.deepEqual(await overfullSheets(page), []);
    await page.emulateMedia({ media: null });
  }
  await inspect(page, "print-table", { fullPage: true });
});

fieldTest("the referee makes a captain, whom the other screens name", async (field) => {
  const { room, referee, dashboard, players } = await gather(field, { game: "classic" });
  const others = ["Ana", "Ben", "Max"].map((name) => referee.named(name).id);
  await referee.send("remove", { seats: others });
  await row(dashboard, "Sam").click();
  await submit(dashboard, "Make captain");
  await row(dashboard, "Sam", "captain").waitFor();
  await sees(dashboard, "4 Red against 4 White");
  await inspectDashboard(dashboard, "captain-lobby");

  const screen = await room.openWatch();
  await referee.send("start");
  await referee.skipTo("choose");
  await sees(screen, "Sam moves");
  await inspectDashboard(dashboard, "captain-turn");
  const { seat } = await players.Sam.until(({ you }) => you.find(({ choices }) => choices));
  await players.Sam.choose(undefined, seat);
  await sees(screen, "Sam's piece");
  await assertFits(screen, "watch-captain", BIG_SCREENS, { ignore: ".board" });

  await players.Sam.send("resign", { seat: players.Sam.seat });
  await sees(screen, "White resigned.");
  await screenshot(screen, "watch-resigned");
  await screen.goto(`/${room.code}/replay/1`);
  await screen.getByRole("slider").press("End");
  await sees(screen, "White resigned.");
});
