import assert from "node:assert/strict";
import { assertFitsScreen, heading, sentence, tally } from "./screen/reading.mjs";
import { Table } from "./screen/table.mjs";
import { fieldTest, inspect } from "./support/field.mjs";

const walksOn = (page) => page.getByRole("list", { name: "Still to walk" });

fieldTest("people without a phone read their walks, the game's last too", async (field) => {
  const table = await Table.seat(field);
  const page = await table.room.openWatch();
  await table.referee.send("start");
  await sentence(page, "8 still to walk.");
  await table.arrange({ Lee: 15, Sam: 19, Ana: 0, Tom: 0 }, "Kim");
  await table.point({ Sam: 10 });
  await table.reveal();

  await heading(page, "White wins!");
  await sentence(page, "Too few players are left for Red.");
  await sentence(page.getByRole("list", { name: "How it ended" }), "Lee is out, jumped by Sam!");
  await sentence(walksOn(page), "Lee steps off");
  await sentence(walksOn(page), "Sam to 10");
  await inspect(page, "watch-last-walks");
  await assertFitsScreen(page);
});

fieldTest(
  "a jump stays with whoever made it, after a substitution and a leaving",
  async (field) => {
    const table = await Table.seat(field);
    const { referee } = table;
    const page = await table.room.openWatch();
    await table.pointEventfulRound();
    await table.reveal();
    await table.referee.skipTo("orders");
    await referee.send("join", { name: "Sub", side: "white" });
    await referee.send("substitute", { seat: table.seatOf("Sam"), with: table.seatOf("Sub") });
    await sentence(walksOn(page), "Sam steps off");
    await sentence(walksOn(page), "Sub to 10");
    await inspect(page, "watch-substitute");

    await referee.send("end_game");
    await referee.send("remove", { seats: [table.seatOf("Zoe")] });
    await page.reload();
    await sentence(page, "1 Most jumps Sam");
    const replay = await field.open(`/${table.room.code}/replay/1`);
    await replay.locator(".board").waitFor();
    await replay.keyboard.press("End");
    await replay.locator(".tally").waitFor();
    for (const screen of [page, replay]) {
      const { Sam, Sub, Zoe } = await tally(screen);
      assert.deepEqual({ Sam, Sub, Zoe }, { Sam: [0, 1], Sub: [0, 0], Zoe: [0, 0] });
    }
  },
);

fieldTest("It on the far row has one round, and the bonus is in the score", async (field) => {
  const table = await Table.seat(field, { preset: "everyone_plays" });
  const page = await table.room.openWatch();
  await table.referee.send("start");
  await table.arrange({ Sam: 19, Kim: 29 }, "Kim");
  await sentence(page, "On the far row: tag now, or be out");
  await sentence(page, "1 round to tag");
  await sentence(page, "White 2 points, with 2 for not being It");
  await inspect(page, "watch-last-chance");

  await page.getByRole("combobox", { name: "Follow a player" }).selectOption("Kim");
  await table.point({});
  await table.reveal();
  await page.getByRole("region", { name: "Follow a player" }).getByText("Comes back").waitFor();
  await table.referee.send("end_game");
  await page.getByText("White got 2 more points for not being It.").waitFor();
  await inspect(page, "watch-bonus");
});
