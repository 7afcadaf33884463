// Setting up Enchanted Checkers on the dashboard.

import assert from "node:assert/strict";
import { RED, Table, WHITE } from "./screen/table.mjs";
import {
  inspectDashboard,
  openSheet,
  pick,
  press,
  row,
  sees,
  sheet,
  submit,
  wears,
} from "./support/dashboard.mjs";
import { fieldTest, SMALL_PHONE } from "./support/field.mjs";
import { joinByPhone } from "./support/phone.mjs";

async function openLobby(field, options, device) {
  const table = await Table.seat(field, { game: "enchanted", options });
  const dashboard = await table.room.openDashboard(device);
  await row(dashboard, "Sam").waitFor();
  return { room: table.room, referee: table.referee, dashboard };
}

const select = (dashboard, name) => dashboard.getByRole("combobox", { name, exact: true });
const choose = (dashboard, name, label) => select(dashboard, name).selectOption({ label });

/** Starts the game, and resolves with its position once everyone is on the board. */
async function start(dashboard, referee) {
  await press(dashboard, "Start the game");
  await referee.until(({ phase }) => phase);
  await referee.skipTo("hands");
  return referee.state.position;
}

const powerOf = (referee, name) => referee.state.position.powers[referee.named(name).piece];

fieldTest("the game, its armies and its ending are chosen in plain words", async (field) => {
  const { room, referee } = await Table.seat(field);
  const [dashboard, ida] = await Promise.all([room.openDashboard(), joinByPhone(room, "Ida")]);
  await pick(dashboard, "Enchanted Checkers");
  await sees(dashboard, "Everyone waits beside the board for now.");
  await choose(dashboard, "Armies", "Trolls and Fairies");
  await sees(dashboard, "5 Trolls against 4 Fairies");
  await wears(ida, "Trolls");
  await inspectDashboard(dashboard, "enchanted-lobby");

  await choose(dashboard, "Armies", "My own names");
  await dashboard.getByLabel("Name for Red").fill("<b>Owls</b>");
  await dashboard.getByLabel("Name for White").fill("Foxes");
  await dashboard.keyboard.press("Enter");
  await sees(dashboard, "5 <b>Owls</b> against 4 Foxes");
  await wears(ida, "<b>Owls</b>");

  await dashboard.getByText("Own powers, and more rules").click();
  await dashboard.getByRole("button", { name: /^Less: .* until the side ahead wins/ }).click();
  await dashboard.getByRole("button", { name: /^More: .* until a draw/ }).click();
  await referee.until(({ room: { settings } }) => settings.options.draw_turns === 11);
  assert.equal(referee.state.room.settings.options.lead_turns, 6);
  await inspectDashboard(dashboard, "enchanted-options");
});

fieldTest("only the pool's powers are dealt, and it must go round", async (field) => {
  const { referee, dashboard } = await openLobby(field, { pool: ["bomb", "rook"] }, SMALL_PHONE);
  await press(dashboard, "Start the game");
  await sees(dashboard.getByRole("alert"), "There are fewer powers than players on a side.");

  await openSheet(dashboard, "Choose the powers 2 of 36 in play");
  assert.ok(await sheet(dashboard).getByRole("button", { name: "Tick at least 4" }).isDisabled());
  await dashboard.getByRole("checkbox", { name: /^Scout/ }).check();
  await dashboard.getByRole("checkbox", { name: /^Wizard/ }).check();
  await inspectDashboard(dashboard, "pool");
  await submit(dashboard, "Play with 4 powers");

  await start(dashboard, referee);
  for (const side of [RED, WHITE]) {
    const dealt = side.map((name) => powerOf(referee, name));
    assert.deepEqual(dealt.sort(), ["bomb", "rook", "scout", "wizard"]);
  }
});

fieldTest("an own power is made, assigned, and saved for another room", async (field) => {
  const first = await openLobby(field);
  const { dashboard } = first;
  await dashboard.getByText("Own powers, and more rules").click();
  await openSheet(dashboard, "Your own powers");
  await press(dashboard, "Make a power");
  await sheet(dashboard).getByLabel("Name", { exact: true }).fill("scout");
  await sees(sheet(dashboard), "Another power has that name.");
  assert.ok(await dashboard.getByRole("button", { name: "Save the power" }).isDisabled());
  await sheet(dashboard).getByLabel("Name", { exact: true }).fill("<i>Ninja</i>");
  await choose(dashboard, "Part 1", "Phase");
  await choose(dashboard, "Part 2", "Slayer");
  await sees(sheet(dashboard), "Has the powers of Phase and Slayer.");
  await inspectDashboard(dashboard, "own-power");
  await press(dashboard, "Save the power");
  await dashboard.getByRole("group", { name: "<i>Ninja</i>" }).waitFor();
  await inspectDashboard(dashboard, "own-powers");
  await press(sheet(dashboard), "Close");

  await pick(dashboard, "I assign them");
  await openSheet(dashboard, "Assign the powers");
  await choose(dashboard, "Kim", "Bomb");
  await choose(dashboard, "Lee", "<i>Ninja</i>");
  await choose(dashboard, "Sam", "Siren");
  await dashboard.getByText("Saved sets").click();
  await dashboard.getByLabel("Name of this set").fill("Friday");
  await press(dashboard, "Save");
  await inspectDashboard(dashboard, "assign");
  await submit(dashboard, "Use these powers");
  await sees(dashboard, "3 assigned");

  const jester = { id: "own_1", name: "Jester", sentence: "Tell a joke.", parts: [] };
  const options = { deal: "preset", own_powers: [jester] };
  const { room, referee } = await Table.seat(field, { game: "enchanted", options });
  await dashboard.goto(`/${room.code}/referee#key=${room.key}`);
  await openSheet(dashboard, "Assign the powers");
  await dashboard.getByText("Saved sets").click();
  await press(dashboard, "Use Friday");
  await submit(dashboard, "Use these powers");
  await start(dashboard, referee);
  assert.deepEqual(
    ["Kim", "Lee", "Sam"].map((name) => powerOf(referee, name)),
    ["bomb", "own_2", "siren"],
  );
  await row(dashboard, "Lee", "<i>Ninja</i>").waitFor();
});

fieldTest("an own power is changed, and deleted wherever it was used", async (field) => {
  const jester = { id: "own_1", name: "Jester", sentence: "Tell a joke.", parts: [] };
  const { referee, dashboard } = await openLobby(
    field,
    { own_powers: [jester], pool: ["bomb", "own_1"], red_powers: ["own_1", "bomb"] },
    SMALL_PHONE,
  );
  const options = () => referee.state.room.settings.options;
  await dashboard.getByText("Own powers, and more rules").click();
  await openSheet(dashboard, "Your own powers 1 of 12 made");
  await press(dashboard, "Change");
  await dashboard.getByLabel("What it does").fill("Sing a song.");
  await inspectDashboard(dashboard, "own-power-small");
  await press(dashboard, "Save the power");
  await referee.until(() => options().own_powers[0].sentence === "Sing a song.");

  await press(dashboard, "Delete");
  await press(dashboard, "Delete for good");
  await referee.until(() => options().own_powers.length === 0);
  assert.deepEqual([options().pool, options().red_powers], [["bomb"], [null, "bomb"]]);
});

fieldTest("powers stay with their people when a teammate goes meanwhile", async (field) => {
  const options = { deal: "preset", red_powers: ["bomb", "scout"] };
  const { referee, dashboard } = await openLobby(field, options);
  const [first, second, third] = RED;
  await openSheet(dashboard, "Assign the powers");
  await choose(dashboard, third, "Rook");
  await referee.send("remove", { seats: [referee.named(first).id] });
  await select(dashboard, first).waitFor({ state: "detached" });
  await submit(dashboard, "Use these powers");

  await start(dashboard, referee);
  assert.deepEqual([powerOf(referee, second), powerOf(referee, third)], ["scout", "rook"]);
});

fieldTest("own powers are not lost to another game without a question", async (field) => {
  const jester = { id: "own_1", name: "Jester", sentence: "", parts: [] };
  const { room, referee, dashboard } = await openLobby(field, { own_powers: [jester] });
  await pick(dashboard, "Tag Checkers");
  await submit(dashboard, "Cancel");
  assert.deepEqual((await room.view()).room.settings.options.own_powers, [jester]);
  assert.ok(await dashboard.getByRole("radio", { name: "Enchanted Checkers" }).isChecked());

  await pick(dashboard, "Tag Checkers");
  await submit(dashboard, "Change the game");
  await referee.until((state) => state.room.settings.game === "tag");
});

fieldTest("powers go by the squares, or lie on them in the referee's order", async (field) => {
  const { referee, dashboard } = await openLobby(field);
  await pick(dashboard, "By square");
  await sees(dashboard, "Each phone shows its starting square.");
  await pick(dashboard, "Board");
  await dashboard.getByRole("img", { name: /Kim on 1, Latent; Lee on 2, Scout/ }).waitFor();

  await pick(dashboard, "On the squares");
  await openSheet(dashboard, "Order the powers");
  await choose(dashboard, "Square 1", "Bomb");
  assert.equal(await select(dashboard, "Square 8").inputValue(), "latent");
  await inspectDashboard(dashboard, "square-order");
  await submit(dashboard, "Use this order");
  await sees(dashboard, "In your own order.");

  const { square_powers: order } = await start(dashboard, referee);
  assert.deepEqual([order[0], order[1], order[7]], ["bomb", "scout", "latent"]);
  await row(dashboard, "Kim", "Bomb").waitFor();
  await inspectDashboard(dashboard, "on-squares");
});

fieldTest("the set-up of powers fits a small phone in Spanish", async (field) => {
  const options = { deal: "preset", theme: "own", red_name: "W".repeat(20) };
  const { dashboard } = await openLobby(field, options, { ...SMALL_PHONE, locale: "es" });
  await inspectDashboard(dashboard, "enchanted-spanish");
  await openSheet(dashboard, "Asignar los poderes");
  await choose(dashboard, "Kim", "Explorador");
  await inspectDashboard(dashboard, "assign-spanish");
});
