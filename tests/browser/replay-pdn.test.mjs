import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { assertFitsScreen, heading, sentence } from "./screen/reading.mjs";
import { Table } from "./screen/table.mjs";
import { fieldTest, inspectEverywhere, PROJECTOR, SMALL_PHONE } from "./support/field.mjs";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

function choose(page, name, contents) {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) };
  return page.locator("input[type=file]").setInputFiles(file);
}

async function downloadPdn(page) {
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download as PDN" }).click();
  const download = await downloading;
  return { name: download.suggestedFilename(), pdn: await readFile(await download.path(), "utf8") };
}

/** Each position that a move led to, without regard to who plays which piece. */
function positionsOf({ frames }) {
  const { players } = frames[0];
  const describe = ({ squares, kings }) =>
    squares
      .map((square, id) => square && `${square} ${players[id].side} ${kings.includes(id)}`)
      .filter(Boolean)
      .sort();
  return frames
    .filter(({ step }) => ["start", "move"].includes(step.cause))
    .map(({ position }) => describe(position));
}

const dozen = (letter) => Array.from({ length: 12 }, (_, index) => `${letter}${index}`);

for (const [start, gameType, lineup] of [
  ["the usual start", "21", { red: dozen("R"), white: dozen("W") }],
  ["a position with kings", "21", { options: { fen: "W:WK10,23,27,31:B3,8,K17,20" } }],
  [
    "a larger board with free jumps",
    "21,B,10,10,N1,0",
    { size: 10, options: { forced_capture: false } },
  ],
]) {
  fieldTest(`a whole game from ${start} is exported, and reads back the same`, async (field) => {
    const table = await Table.seat(field, { game: "classic", ...lineup });
    await table.referee.send("start");
    await table.playOut();
    const played = await table.room.replay();
    const page = await field.open(`/${table.room.code}/replay/1`, PROJECTOR);
    const { name, pdn } = await downloadPdn(page);
    assert.equal(name, `livingboard-${table.room.code}-1.pdn`);
    assert.ok(pdn.includes(`[GameType "${gameType}"]`));
    assert.equal(pdn.includes("[FEN "), "options" in lineup);

    await page.goto("/replay");
    const reading = page.waitForResponse("**/api/game-file/1");
    await choose(page, name, pdn);
    const read = await (await reading).json();
    assert.deepEqual(positionsOf(read), positionsOf(played));
    assert.equal(read.heading.result, played.frames.at(-1).position.result.winner);
    await press(page, "Last step");
    await sentence(page, `Step ${played.frames.length - 1} of ${played.frames.length - 1}`);
    await inspectEverywhere(page, "replay-pdn");
    await assertFitsScreen(page);
  });
}

const CLUB_NIGHT = `[Event "Club night"]
[Black "<b>Kim</b>"]
[White "Sam"]
[Result "1-0"]
1. 11-15 22-18 2. 15x22 {a trade} 25x18 1-0

[Black "Lee"]
[White "Zoe"]
1. 11-15 22-18 2. 9-13 *

[GameType "20"]
1. 32-28 19-23 *

[Black "Ana"]
[White "Max"]
1. 9-13 1/2-1/2
`;

fieldTest("a bad game is reported with its move and cause, and the others open", async (field) => {
  const page = await field.open("/replay", SMALL_PHONE);
  await choose(page, "club.pdn", CLUB_NIGHT.replaceAll("\n", "\r\n"));
  await sentence(page, "4 games, 2 legal to the end");
  const jump =
    "Game 2, move 3 counting both sides, “9-13”: a jump was possible, and had to be made.";
  await sentence(page, jump);
  await page.getByText(/^Game 3: this is international draughts\. Only English/i).waitFor();
  assert.ok(await page.getByRole("button", { name: /^3 Game 3/ }).isDisabled());
  await inspectEverywhere(page, "replay-games");

  await page.getByRole("button", { name: "<b>Kim</b> – Sam" }).click();
  await heading(page, "<b>Kim</b> – Sam");
  await press(page, "2. 15x22");
  await sentence(page, "Step 3 of 4");
  await page.locator('.piece[data-square="22"]').waitFor();
  await inspectEverywhere(page, "replay-record");

  await press(page, "All games");
  await press(page, "Open it up to there");
  await sentence(page, "Step 0 of 2");
  await sentence(page.locator(".replay"), jump);

  await press(page, "All games");
  await page.getByRole("searchbox").fill("max");
  await sentence(page, "1 game found");
  await page.getByRole("button", { name: "Ana – Max" }).click();
  await sentence(page, "Step 0 of 1");
});

fieldTest(
  "Back goes from a game to its file's list, and from there to the start",
  async (field) => {
    const page = await field.open("/replay", SMALL_PHONE);
    await choose(page, "club.pdn", CLUB_NIGHT);
    await page.getByRole("searchbox").fill("max");
    await page.getByRole("button", { name: "Ana – Max" }).click();
    await heading(page, "Ana – Max");

    await page.goBack();
    await sentence(page, "1 game found");
    await page.goForward();
    await heading(page, "Ana – Max");
    await press(page, "All games");
    await heading(page, "club.pdn");
    await page.goBack();
    await heading(page, "Replay a game");

    await choose(page, "lone.pdn", "1. 9-13 *");
    await sentence(page, "Step 0 of 1");
    await page.goBack();
    await heading(page, "Replay a game");
  },
);

fieldTest("a file with no game, or with too many, says what to do", async (field) => {
  const page = await field.open("/replay", SMALL_PHONE);
  await choose(page, "notes.pdn", "{ Nothing was played. }");
  await page.getByRole("alert").getByText("holds no game").waitFor();
  await choose(page, "all.pdn", "1. 9-13 *\n".repeat(20_001));
  await page.getByRole("alert").getByText("too many games. Split it").waitFor();
});
