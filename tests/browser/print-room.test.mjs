import assert from "node:assert/strict";
import { overfullSheets, sentence } from "./screen/reading.mjs";
import { Table } from "./screen/table.mjs";
import { fieldTest, inspect, LAPTOP } from "./support/field.mjs";

const withoutDialog = { ...LAPTOP, prepare: (page) => page.addInitScript("print = () => {}") };
const chooseBoard = (page, size) =>
  page.getByRole("combobox", { name: "Board" }).selectOption(size);
const sizeOf = async (room) => (await room.view()).room.settings.size;

fieldTest("a room made from a 10 × 10 kit plays on 10 × 10", async (field) => {
  const page = await field.open("/print", LAPTOP);
  await chooseBoard(page, "10");
  await page.getByRole("button", { name: "Create the room now" }).click();
  await sentence(page, "The room plays on 10 × 10, however many come.");
  assert.equal(await sizeOf(field.room(new URL(page.url()).searchParams.get("room"))), 10);
});

fieldTest(
  "printing the floor fixes the room's size, and a poster alone does not",
  async (field) => {
    const room = await field.createRoom();
    const page = await field.open(`/print?room=${room.code}#key=${room.key}`, withoutDialog);
    const print = page.getByRole("button", { name: /^Print/ });
    await sentence(page, "Printing the floor holds the room to 8 × 8.");
    assert.ok(!page.url().includes(room.key), "a browser prints the address on each sheet");
    await page.getByLabel("Floor plan").uncheck();
    await page.getByLabel("Square cards").uncheck();
    await print.click();
    await inspect(page, "print-size");
    assert.equal(await sizeOf(room), null);

    await page.getByLabel("Square cards").check();
    await print.click();
    await sentence(page, "The room plays on 8 × 8, however many come.");
    assert.equal(await sizeOf(room), 8);

    await chooseBoard(page, "10");
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await sentence(page, "The room plays on 10 × 10, however many come.");
    assert.equal(await sizeOf(room), 10);
  },
);

fieldTest("a kit that cannot fix the size says where to choose it", async (field) => {
  const room = await field.createRoom();
  const advice = "Choose 8 × 8 on the referee's dashboard too";
  const stranger = await field.open(`/print?room=${room.code}`, withoutDialog);
  await sentence(stranger, room.code);
  await stranger.getByText(advice).waitFor();

  const page = await field.open(`/print?room=${room.code}#key=mistaken`, withoutDialog);
  await sentence(page, room.code);
  await page.getByRole("button", { name: /^Print/ }).click();
  await page.getByRole("alert").getByText(advice).waitFor();
  assert.equal(await sizeOf(room), null);
});

fieldTest("the rules follow the room's options, also after they change", async (field) => {
  const room = await field.createRoom();
  const referee = await room.referee({ preset: "everyone_plays" });
  const page = await field.open(`/print?room=${room.code}`, LAPTOP);
  const rules = page.locator(".rules");
  await rules.getByText("sits out 2 rounds, and then comes back").waitFor();
  assert.match(await rules.innerText(), /around someone\. A tag or a power is a tap/);
  assert.match(await rules.innerText(), /after 35 rounds.*two for not being It/);
  assert.doesNotMatch(await rules.innerText(), /take turns|Raise a hand/);

  async function reconfigure(settings, words) {
    await referee.send("configure", settings);
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await rules.getByText(words).waitFor();
    return page.locator(".kit-sheets").innerText();
  }
  const asWritten = await reconfigure({ preset: "as_written" }, "stay only if you can do neither");
  assert.doesNotMatch(asWritten, /rounds to tag|fuse burns|comes back|at most/);
  const draft = { game: "enchanted", options: { deal: "draft", lead_turns: 3 } };
  assert.match(await reconfigure(draft, "take turns to pick"), /After 3 turns each/);
  const casual = { game: "classic", options: { forced_capture: false, draws: false } };
  assert.doesNotMatch(
    await reconfigure(casual, "Nobody has to jump"),
    /is a draw|A tag or a power/,
  );
});

fieldTest("the longest rules fit their sheet", async (field) => {
  const room = await field.createRoom();
  await room.referee({ options: { stay: false, swap: true, return_after: 20, max_rounds: 1000 } });
  for (const locale of ["en", "es"]) {
    const page = await field.open(`/print?room=${room.code}`, { ...LAPTOP, locale });
    await page.locator(".rules").getByText("1000").waitFor();
    assert.deepEqual(await overfullSheets(page), []);
  }
});

fieldTest("assigned powers make one card a player, with their name and army", async (field) => {
  const table = await Table.enchant(
    field,
    { Kim: "bomb", Eva: "rook" },
    { theme: "trolls_fairies" },
  );
  const page = await field.open(`/print?room=${table.room.code}`, LAPTOP);
  await sentence(page.locator(".king-signs"), "Fairies");
  const card = (name) => page.locator(".badge", { has: page.getByText(name, { exact: true }) });
  assert.match(await card("Kim").innerText(), /Trolls.*Bomb/s);
  assert.match(await card("Eva").innerText(), /Fairies.*Rook/s);
  assert.equal(await page.locator(".badge").count(), 8);
  assert.deepEqual(await overfullSheets(page), []);

  await table.referee.send("join", { name: "Late", side: "red" });
  await page.reload();
  await card("Kim").waitFor();
  assert.equal(await page.locator(".badge-red").count(), 36, "any power may fall to Late");
});
