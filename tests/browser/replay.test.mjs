import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { assertFitsScreen, heading, piece, sentence, standsOn, tally } from "./screen/reading.mjs";
import { Table } from "./screen/table.mjs";
import {
  assertFits,
  fieldTest,
  inspectEverywhere,
  PHONE_SCREENS,
  PROJECTOR,
  SMALL_PHONE,
} from "./support/field.mjs";

async function openShortGame(field, device = PROJECTOR) {
  const table = await Table.seat(field);
  await table.playShortGame();
  const page = await field.open(`/${table.room.code}/replay/1`, device);
  await page.getByRole("slider").waitFor();
  return { table, page };
}

function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

function choose(page, name, contents) {
  const file = { name, mimeType: "application/json", buffer: Buffer.from(contents) };
  return page.locator("input[type=file]").setInputFiles(file);
}

fieldTest("arrow keys, buttons and the slider step through a game", async (field) => {
  const { page } = await openShortGame(field);
  await sentence(page, "Step 0 of 3");
  await standsOn(page, "Sam", 29);

  await page.keyboard.press("ArrowRight");
  await standsOn(page, "Sam", 19);
  await press(page, "Next step");
  await standsOn(page, "Sam", 10);
  await sentence(page, "Lee is out, jumped by Sam!");
  await sentence(page, "Zoe steps to 25.");
  await inspectEverywhere(page, "replay-round");

  await page.keyboard.press("ArrowLeft");
  await standsOn(page, "Lee", 15);
  await page.getByRole("slider").fill("3");
  await page.getByText("White wins!").waitFor();
  assert.deepEqual((await tally(page)).Sam, [0, 1]);
  await inspectEverywhere(page, "replay-result");
  await assertFitsScreen(page);

  await page.getByRole("slider").press("ArrowLeft");
  await sentence(page, "Step 2 of 3");
  await press(page, "First step");
  await press(page, "Previous step");
  await sentence(page, "Step 0 of 3");
});

fieldTest("Play runs to the end, and stops there", async (field) => {
  const { page } = await openShortGame(field);
  await press(page, "Next step");
  await press(page, "Play");
  await page.getByRole("button", { name: "Pause" }).waitFor();
  await sentence(page, "Step 3 of 3");
  await page.getByRole("button", { name: "Play" }).waitFor();
});

fieldTest("a shared link opens at the same step", async (field) => {
  const { table, page } = await openShortGame(field);
  await page.getByRole("slider").fill("2");
  await page.waitForURL(/#step=2$/);
  const link = await page.getByLabel("Share").inputValue();
  assert.equal(link, `${field.origin}/${table.room.code}/replay/1#step=2`);

  const friend = await field.open(link, SMALL_PHONE);
  await standsOn(friend, "Sam", 10);
  await inspectEverywhere(friend, "replay-small");
  await friend.setViewportSize(PHONE_SCREENS.landscape);
  await friend.locator(".board").evaluate((board) => board.scrollIntoView());
  const needed = [friend.locator(".board"), friend.getByRole("button", { name: "Next step" })];
  await assertFits(friend, "replay-small", { landscape: PHONE_SCREENS.landscape }, { needed });
  await friend.goto(link.replace("step=2", "step=999"));
  await sentence(friend, "Step 3 of 3");
  await friend.goto(link.replace("step=2", "step=soon"));
  await sentence(friend, "Step 0 of 3");
});

fieldTest("any game of the room can be chosen, and no other", async (field) => {
  const { table, page } = await openShortGame(field);
  await table.referee.send("start");
  await page.reload();
  await page.getByRole("link", { name: "Game 2" }).click();
  await sentence(page, "Step 0 of 0");
  await page.getByRole("link", { name: "Game 1" }).click();
  await sentence(page, "Step 0 of 3");

  await page.goto(`/${table.room.code}/replay/3`);
  await sentence(page, "This room has no game 3. Check the number in the link.");
  await inspectEverywhere(page, "replay-unknown");
});

fieldTest("a downloaded game opens again, after its room is gone", async (field) => {
  const { table, page } = await openShortGame(field);
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download" }).click();
  const download = await downloading;
  const contents = await readFile(await download.path());
  assert.equal(download.suggestedFilename(), `livingboard-${table.room.code}-1.json`);
  assert.deepEqual(JSON.parse(contents), await table.room.replay());
  await table.referee.send("delete_room");

  await page.getByRole("link", { name: "Open a file" }).click();
  await heading(page, "Replay a game");
  await inspectEverywhere(page, "replay-open");
  await choose(page, "friday.json", contents);
  await heading(page, "friday.json");
  await press(page, "Last step");
  await standsOn(page, "Sam", 10);
  await inspectEverywhere(page, "replay-file");

  const fromNotepad = `\ufeff${String(contents).replaceAll("Sam", "<i>Sé</i>")}\r\n`;
  await choose(page, "edited.json", Buffer.from(fromNotepad, "utf16le"));
  await standsOn(page, "<i>Sé</i>", 29);
  assert.equal(await piece(page, "Sam").count(), 0);
});

fieldTest("a bad file is refused with its cause, and a good one opens after it", async (field) => {
  const table = await Table.seat(field);
  await table.playShortGame();
  const good = JSON.stringify(await table.room.replay());
  const { max_replay_bytes: limit } = await field.api("/api/server");
  const page = await field.open("/replay", SMALL_PHONE);

  const refusals = [
    [good.padEnd(limit + 1), "over the limit of 2048 KiB"],
    ["", "is empty"],
    ["Dear parents,", "is not JSON"],
    [good.slice(0, -40), "cut short"],
    ['{"name": "livingboard"}', "not a Living Board replay"],
    [good.replace('"size":8', '"size":9'), "frames[0].position.size has an impossible value"],
  ];
  for (const [contents, cause] of refusals) {
    await choose(page, "game.json", contents);
    await page.getByRole("alert").getByText(cause).waitFor();
  }
  await inspectEverywhere(page, "replay-refused");
  await choose(page, "game.json", good.padEnd(limit));
  await sentence(page, "Step 0 of 3");
});

fieldTest("a Spanish browser gets a Spanish replay", async (field) => {
  const { page } = await openShortGame(field, { ...SMALL_PHONE, locale: "es" });
  await press(page, "Último paso");
  await sentence(page, "El árbitro termina la partida.");
  await inspectEverywhere(page, "replay-spanish");
});
