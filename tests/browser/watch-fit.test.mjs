import assert from "node:assert/strict";
import { heading, sentence } from "./screen/reading.mjs";
import { LONG_NAMES, Table } from "./screen/table.mjs";
import { BIG_SCREENS, fieldTest, PHONE_SCREENS } from "./support/field.mjs";
import { layoutFaults } from "./support/layout.mjs";

const FORTY = { red: LONG_NAMES.slice(0, 20), white: LONG_NAMES.slice(20) };
const WIDEST_ARMIES = { theme: "own", red_name: "W".repeat(20), white_name: "Mammoth Woodworms" };
const CLASS_NAMES = ["Maximiliana Feathers", "Christopher-Jamesons", "Bartholomewalexander"];

/** Older commentary fades out below by design. A phone's board is a picture to zoom into. */
async function faultsOf(page, name, needed = []) {
  const big = { scrolls: false, needed, ignore: ".watch-news, .board" };
  return [
    ...(await layoutFaults(page, `watch-${name}`, BIG_SCREENS, big)),
    ...(await layoutFaults(page, `watch-${name}`, PHONE_SCREENS, { ignore: ".board" })),
  ].map((fault) => `${name}, ${fault}`);
}

const follow = (page, name) => page.locator(".follow-picker").selectOption(name);
const latestRemark = (page) => page.locator(".watch-news .remark").first();

fieldTest("a game of forty long names fits every screen, from lobby to result", async (field) => {
  const table = await Table.seat(field, { ...FORTY, preset: "everyone_plays" });
  const { referee } = table;
  for (const name of CLASS_NAMES) await referee.send("join", { name });
  const page = await table.room.openWatch({ locale: "es" });
  await heading(page, "Escanea y juega");
  const faults = await faultsOf(page, "lobby");

  await referee.send("start");
  await table.arrange({ [LONG_NAMES[19]]: 24, [LONG_NAMES[20]]: 29 }, LONG_NAMES[2]);
  await page.locator(".fuse").waitFor();
  faults.push(...(await faultsOf(page, "walk", [latestRemark(page)])));
  await follow(page, LONG_NAMES[2]);
  faults.push(...(await faultsOf(page, "walk-following", [latestRemark(page)])));
  await referee.send("floor_check");
  await page.locator(".callout-check").waitFor();
  faults.push(...(await faultsOf(page, "check")));
  await referee.send("resume");
  await referee.skipTo("point");
  await page.locator(".callout-point").waitFor();
  faults.push(...(await faultsOf(page, "point")));
  await referee.send("end_game");
  await page.locator(".result").waitFor();
  faults.push(...(await faultsOf(page, "result")));
  assert.deepEqual(faults, []);
});

fieldTest("armies' names stay clear of the score, and following leaves the news", async (field) => {
  const table = await Table.enchant(field, { Kim: "witch" }, { theme: "dwarves_goblins" });
  await table.startWith({});
  await table.referee.skipTo("hands");
  await table.referee.send("give_floor", { seat: table.seatOf("Kim") });
  const page = await table.room.openWatch();
  await follow(page, "Kim");
  await sentence(page, "Kim has");
  assert.deepEqual(await faultsOf(page, "following", [page.locator(".remark").nth(1)]), []);
});

fieldTest("forty long names with powers and the widest armies fit every screen", async (field) => {
  const table = await Table.seat(field, {
    ...FORTY,
    game: "enchanted",
    options: { ...WIDEST_ARMIES, deal: "draft" },
  });
  const page = await table.room.openWatch();
  await table.referee.send("start");
  while (table.referee.state.position.powers.filter(Boolean).length < 39) {
    await table.referee.skip();
  }
  await page.locator(".draft-taker").nth(38).waitFor();
  const faults = await faultsOf(page, "draft");
  await table.referee.skipTo("placing");
  await heading(page, "Secret set-up");
  faults.push(...(await faultsOf(page, "placing")));
  await table.referee.skipTo("walk");
  await page.locator(".coin").waitFor();
  faults.push(...(await faultsOf(page, "coin")));
  await table.referee.skipTo("hands");
  await page.getByRole("heading", { name: "who moves?" }).waitFor();
  faults.push(...(await faultsOf(page, "powers", [latestRemark(page)])));
  const lines = await page.locator(".name-tag text").count();
  assert.equal(lines, 80, "each long name has two lines, and is not squeezed into one");
  await table.referee.send("pause");
  await heading(page, "FREEZE");
  faults.push(...(await faultsOf(page, "freeze")));
  await table.referee.send("resume");
  await table.referee.send("end_game");
  await page.locator(".result").waitFor();
  faults.push(...(await faultsOf(page, "powers-result")));
  assert.deepEqual(faults, []);
});

fieldTest("the last walks and the awards of forty long names fit every screen", async (field) => {
  const table = await Table.seat(field, { ...FORTY, preset: "everyone_plays" });
  const [it, victim, jumper] = [LONG_NAMES[2], LONG_NAMES[18], LONG_NAMES[22]];
  const page = await table.room.openWatch({ locale: "es" });
  await table.referee.send("configure", { options: { max_rounds: 1 } });
  await table.referee.send("start");
  await table.arrange({ [victim]: 23, [jumper]: 28 }, it);
  await table.point({ [jumper]: 19 });
  await table.reveal();
  await page.locator(".result .walks").waitFor();
  await page.locator(".award").waitFor();
  assert.deepEqual(await faultsOf(page, "last-walks"), []);
});
