import assert from "node:assert/strict";
import {
  errand,
  gather,
  gatherAndStart,
  inspectDashboard,
  isTold,
  panel,
  press,
  ROUNDS_ONLY,
  row,
  sees,
  sheet,
  standsOn,
  submit,
  wears,
} from "./support/dashboard.mjs";
import { fieldTest, SMALL_PHONE, scanQr } from "./support/field.mjs";
import { arrange, joinByPhone } from "./support/phone.mjs";

async function addWithoutPhone(dashboard, name, side) {
  await press(dashboard, "Add without a phone");
  await dashboard.keyboard.type(name);
  await sheet(dashboard).getByRole("radio", { name: side }).click();
  await submit(dashboard, "Add the player");
}

async function scanTicket(dashboard, name) {
  await row(dashboard, name).click();
  await dashboard.getByRole("button", { name: "Hand to a new phone" }).click();
  const link = await scanQr(sheet(dashboard).getByRole("img", { name: /^QR code/ }));
  await row(dashboard, name, "no signal").waitFor();
  return link;
}

fieldTest("people without a phone, the referee too, play from the dashboard", async (field) => {
  const { referee, dashboard, kim } = await gather(field, ROUNDS_ONLY, SMALL_PHONE);
  await addWithoutPhone(dashboard, "Ida", "Red");
  await addWithoutPhone(dashboard, "Coach", "White");
  await press(dashboard, "Start the game");
  await sees(errand(dashboard, "Ida"), "Start on 5");
  await arrange(referee, { Kim: 10, Ida: 11, Coach: 24 }, "Sam");

  await press(dashboard, "Floor check");
  await sees(errand(dashboard, "Ida"), "Stand on 11");
  await press(errand(dashboard, "Ida"), "In place");
  await sees(dashboard, "1 of 10 in place");
  await press(dashboard, "End the floor check");
  await referee.until(({ room }) => room.pause === null);

  await referee.skipTo("orders");
  await panel(dashboard, "Ask Ida").waitFor();
  await inspectDashboard(dashboard, "ask");
  await dashboard.getByRole("button", { name: /^Step to 15/ }).click();
  await panel(dashboard, "Ask Coach")
    .getByRole("button", { name: /^Step to 20/ })
    .click();
  await kim.getByRole("button", { name: /^Step to 15/ }).click();
  await sees(dashboard, "3 of 10 ready");
  await referee.skipTo("walk");

  await isTold(kim, "Stay on 10: you and Ida both pointed at 15");
  await sees(errand(dashboard, "Ida"), "Stay on 11: you and Kim both pointed at 15");
  await sees(errand(dashboard, "Coach"), "Go to 20, forward-right");
  await inspectDashboard(dashboard, "read-out");
});

fieldTest(
  "a latecomer or a bot is substituted, and the list says which cone to move",
  async (field) => {
    const { room, referee, dashboard, kim } = await gatherAndStart(field, "hands");
    const eva = await joinByPhone(room, "Eva");
    await row(dashboard, "Eva", "watching").click();
    await sheet(dashboard).getByLabel("Comes on for").selectOption({ label: "Kim (Red, 1)" });
    await submit(dashboard, "Substitute");
    await standsOn(eva, 1);
    await wears(kim, "Off board");
    await sees(panel(dashboard, "What happened"), "Eva comes on as a substitute.");

    await row(dashboard, "Eva").click();
    await inspectDashboard(dashboard, "seat-in-game");
    await submit(dashboard, "Replace with a bot");
    await wears(eva, "Off board");
    await sees(panel(dashboard, "Read out now"), "Put a cone on 1");

    const bot = await referee.until(({ seats }) => seats.find((seat) => seat.holder === "bot"));
    await press(errand(dashboard, bot.name), "In place");
    await errand(dashboard, bot.name).waitFor({ state: "detached" });
    await referee.skipTo("hands");
    await press(dashboard.getByRole("group", { name: "Give the floor to" }), bot.name);
    const { events } = await referee.until(({ step }) => step.cause === "move" && step);
    await sees(errand(dashboard, bot.name), `Move the cone from 1 to ${events[0].square}`);

    await row(dashboard, bot.name).click();
    await sheet(dashboard).getByLabel("Replace with").selectOption({ label: "Kim (Red)" });
    await submit(dashboard, "Substitute");
    await standsOn(kim, events[0].square);
  },
);

fieldTest(
  "a seat is handed to a new phone by QR code, and then to the dashboard",
  async (field) => {
    const { dashboard, kim } = await gatherAndStart(field, "hands");
    const link = await scanTicket(dashboard, "Kim");
    await sees(kim, "Your seat moved to another device");
    await inspectDashboard(dashboard, "ticket");

    const spare = await field.open(link);
    await wears(spare, "Kim");
    await sees(spare, "Raise my hand");
    await sees(dashboard, "Kim is on the new phone.");
    assert.equal(await sheet(dashboard).getByRole("img").count(), 0);
    await submit(dashboard, "Done");

    await row(dashboard, "Kim").click();
    await submit(dashboard, "Play from the dashboard");
    await sees(spare, "Your seat moved to another device");
    await press(panel(dashboard, "Ask Kim"), "Raise my hand");
    await row(dashboard, "Kim", /hand up|waiting/).waitFor();
  },
);

fieldTest("a teammate's phone takes on a seat from the dashboard", async (field) => {
  const { dashboard, kim } = await gather(field);
  await press(dashboard, "Add without a phone");
  await inspectDashboard(dashboard, "add");
  await press(dashboard, "Close");
  await addWithoutPhone(dashboard, "Ida", "Red");

  await kim.goto(await scanTicket(dashboard, "Ida"));
  const carried = kim.getByRole("navigation", { name: "Players on this phone" });
  await sees(carried, "Ida");
  await sees(carried, "Kim");
});

fieldTest("someone whom a bot replaced sits out, until brought back", async (field) => {
  const { referee, dashboard } = await gatherAndStart(field, "hands");
  await referee.send("substitute", { seat: referee.named("Lee").id });
  await row(dashboard, "Lee", "sits out").waitFor();
  await referee.send("end_game");
  await sees(dashboard, "Lee sits out, and a bot keeps their place.");
  await inspectDashboard(dashboard, "sits-out");

  await press(dashboard, "Bring Lee back");
  await dashboard.getByText("Lee sits out").first().waitFor({ state: "detached" });
  await press(dashboard, "Rematch");
  await referee.until(({ phase }) => phase && referee.named("Lee").square);
});
