import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PASTED_CLASS } from "./support/class.mjs";
import {
  chooseFromMenu,
  inspectDashboard,
  openSheet,
  pick,
  press,
  row,
  sees,
  sheet,
  submit,
} from "./support/dashboard.mjs";
import { fieldTest, inspect, inspectEverywhere, LAPTOP, PHONE } from "./support/field.mjs";

const tick = (scope, name) => scope.getByRole("checkbox", { name }).click();
const file = (contents) => ({
  name: "5B.csv",
  mimeType: "text/csv",
  buffer: Buffer.from(contents),
});

async function openClass(field, device) {
  const room = await field.createRoom();
  const referee = await room.referee();
  const dashboard = await room.openDashboard(device);
  await pick(dashboard, "By pointing");
  await sees(dashboard, "Add your class first.");
  return { room, referee, dashboard };
}

fieldTest(
  "a class list is shown as it was read, with each problem, before it is added",
  async (field) => {
    const { referee, dashboard } = await openClass(field, PHONE);
    await inspectDashboard(dashboard, "pointing-lobby");
    await press(dashboard, "Add your class");
    await inspectDashboard(dashboard, "class-empty");
    const choose = (contents) =>
      dashboard.getByLabel("Or choose a CSV file").setInputFiles(file(contents));
    await choose("PK\x03\x04\0\0");
    await sees(sheet(dashboard), "That file is no list of names.");
    const csv =
      "Register 5B\nLast name;First name\nTaylor;Sam\nBrown;Sam\nNg;Zo\xeb\nX;<b>Kim</b>\n";
    await choose(Buffer.from(csv, "latin1"));
    await sees(sheet(dashboard), /Row 5: .* has lost a letter/);
    await inspectDashboard(dashboard, "class-problem", ".board, textarea");

    await choose(Buffer.from(`\ufeff${csv}`, "utf16le"));
    await tick(sheet(dashboard), /^Zoë/);
    await submit(dashboard, "Add 4 players");
    await row(dashboard, "Zoë", "absent").waitFor();
    await row(dashboard, "<b>Kim</b>").waitFor();

    await press(dashboard, "Add without a phone");
    await press(dashboard, "Add a whole class");
    await choose(`${csv}Khan;Ali`);
    await sees(sheet(dashboard), "Already in this room");
    await submit(dashboard, "Add 1 player");
    await openSheet(dashboard, /^Who is absent/);
    await tick(sheet(dashboard), "Sam T.");
    await referee.until(() => referee.named("Sam T.")?.absent);
    await inspectDashboard(dashboard, "absent");
    await press(dashboard, "Everyone is here");
    await submit(dashboard, "Done");
    await sees(dashboard, /[23] Red against [23] White/);

    await row(dashboard, "Ali").click();
    await tick(sheet(dashboard), "Wait for this player");
    await referee.until(() => referee.named("Ali").needs_time);
  },
);

fieldTest(
  "a crowd is offered Everyone plays, and each preset says how long it takes",
  async (field) => {
    const { referee, dashboard } = await openClass(field, LAPTOP);
    await press(dashboard, "Add your class");
    await dashboard.getByLabel("Paste the names").fill(PASTED_CLASS);
    await inspect(dashboard, "referee-class-pasted");
    await submit(dashboard, "Add 28 players");
    await sees(dashboard, "With 28 players, many would stand idle.");
    await referee.until(({ seats }) => seats.length === 28);
    const { from, to } = referee.state.room.usual_minutes.standard;
    await sees(dashboard, `${from}–${to} min`);
    await inspectDashboard(dashboard, "class-lobby");
    const limit = dashboard.getByRole("spinbutton", { name: /End after/ });
    await limit.fill("10");
    await limit.press("Enter");
    await sees(dashboard, "11 min");

    await referee.send("configure", { game: "enchanted", options: { deal: "draft" } });
    await sees(dashboard, "Who gets which power");
    await press(dashboard, "Choose “Everyone plays”");
    await referee.until(({ room }) => room.settings.options.least_moved_first);
    await sees(dashboard, "points decide");
    await inspect(dashboard, "referee-class-enchanted");
    await pick(dashboard, "As written");
    await referee.until(({ room }) => !room.settings.options.draw_at_one_each);
    const { least_moved_first, turn_limit, deal } = referee.state.room.settings.options;
    assert.deepEqual([least_moved_first, turn_limit, deal], [false, false, "draft"]);
  },
);

fieldTest(
  "a room of numbered players is named and kept, and gives its bibs and results",
  async (field) => {
    const { room, referee, dashboard } = await openClass(field, PHONE);
    await press(dashboard, "Add your class");
    await sheet(dashboard).getByRole("spinbutton").fill("5");
    await sheet(dashboard).getByRole("spinbutton").press("Enter");
    await submit(dashboard, "Add 5 players");
    await openSheet(dashboard, /^Name and keep the room/);
    await dashboard.getByLabel("Name of the room").fill("5B <Tuesday>");
    await tick(sheet(dashboard), "Keep it for the school year");
    await referee.until(({ room }) => room.keeping === "long");
    await inspectDashboard(dashboard, "room");
    await submit(dashboard, "Done");

    await referee.send("start");
    await referee.send("end_game");
    await sees(dashboard, "Rematch");
    const downloading = dashboard.waitForEvent("download");
    await chooseFromMenu(dashboard, "Download the results");
    const rows = readFileSync(await (await downloading).path(), "utf8")
      .trim()
      .split("\r\n");
    assert.equal(rows.length, 6);
    assert.equal(rows[1], "1,Tag Checkers,#1,Red,drawn,0,0");

    await dashboard.goto("/");
    await sees(dashboard, "5B <Tuesday>");
    const inAYear = new Date(Date.now() + 365 * 24 * 3600 * 1000);
    await sees(dashboard, new RegExp(`Deleted on .* ${inAYear.getFullYear()} if unused`));
    await inspectEverywhere(dashboard, "home-kept-room");

    const kit = await field.open(`/print?room=${room.code}`, LAPTOP);
    await kit.locator(".bib").nth(4).scrollIntoViewIfNeeded();
    assert.deepEqual(await kit.locator(".bib").allInnerTexts(), ["#1", "#2", "#3", "#4", "#5"]);
    await inspect(kit, "print-bibs");
    assert.match(await kit.locator(".rules").innerText(), /one arm for a step/);
    assert.doesNotMatch(await kit.locator(".rules").innerText(), /phone/);
  },
);
