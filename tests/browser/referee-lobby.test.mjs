import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import {
  gather,
  inspectDashboard,
  isTold,
  panel,
  press,
  row,
  sees,
  sheet,
  standsOn,
  submit,
  wears,
} from "./support/dashboard.mjs";
import { fieldTest, SMALL_PHONE, scanQr } from "./support/field.mjs";
import { eventually } from "./support/patience.mjs";
import { joinByPhone } from "./support/phone.mjs";

const joinQr = (dashboard) => dashboard.getByRole("img", { name: "QR code to join the room" });
const choose = (scope, name) => scope.getByRole("radio", { name }).click();

fieldTest("a new host gets from the start page to a running game", async (field) => {
  const dashboard = await field.open("/", SMALL_PHONE);
  await press(dashboard, "Host a game");
  const invitation = await scanQr(joinQr(dashboard));
  const room = field.room(invitation.slice(-5));
  assert.equal(invitation, `${field.origin}/${room.code}`);
  await inspectDashboard(dashboard, "empty-lobby");

  const kim = await joinByPhone(room, "Kim");
  await press(dashboard, "Start the game");
  await sees(dashboard.getByRole("alert"), "Each side needs two players");
  await inspectDashboard(dashboard, "too-few");

  await press(dashboard, "Bots");
  await choose(sheet(dashboard), "Simple");
  await press(dashboard, "Less: Players on each side");
  await inspectDashboard(dashboard, "bots");
  await submit(dashboard, "Fill up to 3 a side");
  await sees(dashboard, "3 Red against 3 White");
  await sees(dashboard, "with the Camera app");
  await press(dashboard, "Start the game");

  await isTold(kim, "Start on 1");
  assert.equal((await room.view()).room.settings.bot_level, "simple");
});

fieldTest("presets, options, pace and times reach the game", async (field) => {
  const { referee, dashboard, kim } = await gather(field, { pace: "instant" });
  const settings = panel(dashboard, "Pick the game");
  assert.equal(await settings.getByRole("radio", { name: /instant/i }).count(), 0);

  await choose(settings, "Everyone plays");
  await referee.until(({ room }) => room.settings.preset === "everyone_plays");
  await settings.getByText("Change the rules").click();
  await settings.getByRole("checkbox", { name: "Players may stand still" }).click();
  await press(settings, "Less: Rounds that It has to tag someone");
  await sees(settings, "Your own mix of options.");

  await choose(settings, "Normal");
  await settings.getByText("Change the times").click();
  const time = settings.getByRole("spinbutton", { name: "To point in a round" });
  await time.fill("77");
  await time.press("Enter");
  await referee.until(({ room }) => room.settings.times.orders === 77);
  await inspectDashboard(dashboard, "options");

  await press(dashboard, "Start the game");
  await referee.untilPhase("walk");
  assert.equal((await referee.skipTo("orders")).total_ms, 77_000);
  await kim.getByRole("img", { name: "Fuse: 10 rounds left" }).waitFor();
  await kim.getByRole("button", { name: /^Step to 5/ }).waitFor();
  assert.equal(await kim.getByRole("button", { name: /^Stay on/ }).count(), 0);
});

fieldTest("the board follows the head count, unless the referee chooses", async (field) => {
  const { room, dashboard, kim } = await gather(field);
  await sees(dashboard, "8 × 8 suits 8 players.");
  await choose(dashboard, "10 × 10");
  await kim.getByRole("img", { name: /10 by 10/ }).waitFor();
  await choose(dashboard, "Automatic");
  await kim.getByRole("img", { name: /8 by 8/ }).waitFor();

  await room.players(Array.from({ length: 32 }, (_, index) => `Wolfeschlegelstein${index + 10}`));
  await sees(dashboard, "10 × 10 suits 40 players.");
  await kim.getByRole("img", { name: /10 by 10/ }).waitFor();
  await dashboard.setViewportSize(SMALL_PHONE.viewport);
  await inspectDashboard(dashboard, "forty");
});

fieldTest("people are moved between sides and squares, balanced and shuffled", async (field) => {
  const { referee, dashboard, kim } = await gather(field);
  await row(dashboard, "Kim").click();
  await inspectDashboard(dashboard, "seat-in-lobby");
  await sheet(dashboard).getByLabel("Trade squares with").selectOption({ label: "Noor (Red, 3)" });
  await submit(dashboard, "Trade");
  await standsOn(kim, 3);

  const { start } = referee.named("Sam");
  await choose(dashboard, "Board");
  await press(dashboard, "Square 3, Kim, Red");
  await inspectDashboard(dashboard, "lobby-board");
  await dashboard.getByRole("button", { name: `Square ${start}, Sam, White, ` }).click();
  await standsOn(kim, start);
  await wears(kim, "White");

  await choose(dashboard, "List");
  await row(dashboard, "Kim").click();
  await submit(dashboard, "Move to Red");
  await wears(kim, "Red");
  await sees(dashboard, "The sides are uneven");
  await press(dashboard, "Balance");
  await sees(dashboard, "4 Red against 4 White");

  // A shuffle may leave Kim in place, but not for ever.
  await referee.send("ping");
  const before = referee.named("Kim").start;
  while (referee.named("Kim").start === before) {
    const { seats } = referee.state;
    await press(dashboard, "Shuffle");
    await referee.until((state) => state.seats !== seats);
  }
  await standsOn(kim, referee.named("Kim").start);
});

fieldTest("names are changed, refused with a reason, and handed out", async (field) => {
  const { referee, dashboard, kim } = await gather(field);
  const { id } = referee.named("Kim");
  await referee.send("join", { name: "Ida" });
  await row(dashboard, "Kim").click();
  await sheet(dashboard).getByLabel("Name").fill("Sam");
  await press(sheet(dashboard), "Rename");
  await sees(sheet(dashboard).getByRole("alert"), "Someone here has that name");

  await sheet(dashboard).getByLabel("Name").fill("<b>Kim</b>");
  await submit(dashboard, "Rename");
  await wears(kim, "<b>Kim</b>");
  await row(dashboard, "<b>Kim</b>").waitFor();

  await dashboard.getByLabel("Give everyone a made-up name").click();
  await referee.until(() => !referee.named("Sam"));
  await wears(kim, referee.state.seats.find((seat) => seat.id === id).name);
  const [{ seat }] = referee.state.you;
  const { name } = referee.state.seats.find((entry) => entry.id === seat);
  await sees(dashboard, `Tell those without a phone: Ida is ${name}.`);
  await row(dashboard, `${name} (Ida)`).waitFor();
  await inspectDashboard(dashboard, "made-up-names");

  await dashboard.getByLabel("Give everyone a made-up name").click();
  await row(dashboard, "Ida").waitFor();
  await wears(kim, "<b>Kim</b>");
});

fieldTest("a refusal goes when its cause does", async (field) => {
  const room = await field.createRoom();
  const dashboard = await room.openDashboard();
  await press(dashboard, "Start the game");
  const refusal = dashboard.getByRole("alert").getByText("Each side needs two players");
  await refusal.waitFor();
  await room.players(["Kim", "Sam", "Lee", "Ana"]);
  await refusal.waitFor({ state: "detached" });
});

fieldTest("a board that was played on stays, until the referee enlarges it", async (field) => {
  const room = await field.createRoom();
  const referee = await room.referee({ pace: "manual" });
  await room.players(Array.from({ length: 24 }, (_, index) => `Player ${index}`));
  await referee.send("start");
  await referee.send("end_game");
  await room.player("Eva");
  const dashboard = await room.openDashboard();
  // Eva has played least, so another sits out.
  const notice = "The board stays 8 × 8. The next game has no square for Player 0.";
  await sees(dashboard, notice);
  await inspectDashboard(dashboard, "latecomer");

  await press(dashboard, "Change the set-up");
  await sees(panel(dashboard, "Check the sides"), notice);
  assert.ok(await dashboard.getByRole("radio", { name: "8 × 8" }).isChecked());
  await press(dashboard, "Change the floor to 10 × 10");
  await referee.until((state) => state.room.size === 10 && referee.named("Player 0").start);
  await dashboard.getByText("no square for").waitFor({ state: "detached" });
});

fieldTest("a flooded lobby is locked, and many are removed at once", async (field) => {
  const { room, referee, dashboard, kim, players } = await gather(field);
  await dashboard.getByLabel("Lock the lobby").click();
  await sees(dashboard, "The lobby is locked");
  await sees(await room.openPhone(), "The lobby is locked");

  await row(dashboard, "Sam").click();
  await press(dashboard, "Remove from the room");
  await sees(sheet(dashboard), "Remove Sam?");
  await submit(dashboard, "Remove");

  players.Ben.close();
  players.Max.close();
  await row(dashboard, "Ben", "no signal").waitFor();
  await row(dashboard, "Max", "no signal").waitFor();
  await press(dashboard, "Remove");
  await press(sheet(dashboard), "Those with no signal");
  await sheet(dashboard).getByRole("checkbox", { name: "Kim" }).check();
  await inspectDashboard(dashboard, "remove");
  await press(dashboard, "Remove 3 players");
  await sees(sheet(dashboard), "Remove Max, Ben and Kim?");
  await inspectDashboard(dashboard, "remove-question");
  await submit(dashboard, "Remove");

  await sees(kim, "The referee removed you");
  const seats = await referee.until((state) => state.seats.length === 4 && state.seats);
  assert.deepEqual(seats.map((seat) => seat.name).sort(), ["Ana", "Lee", "Noor", "Zoe"]);
});

fieldTest("the QR code holds the address that the referee chooses", async (field) => {
  const room = await field.createRoom();
  // A server on loopback has no addresses to offer, so the page is told of two.
  const info = await field.api("/api/server");
  const addresses = ["http://wifi.test:8080", "http://cable.test:8080"];
  const prepare = (page) =>
    page.route("**/api/server", (route) => route.fulfill({ json: { ...info, addresses } }));
  const dashboard = await room.openDashboard({ prepare });
  assert.equal(await scanQr(joinQr(dashboard)), `${addresses[0]}/${room.code}`);

  await dashboard.getByText("Phones cannot connect?").click();
  await dashboard.getByLabel("Address in the QR code").selectOption(addresses[1]);
  await sees(dashboard, "or goes to cable.test:8080");
  assert.equal(await scanQr(joinQr(dashboard)), `${addresses[1]}/${room.code}`);
  await sees(await room.openWatch({ prepare }), "cable.test:8080");
  await inspectDashboard(dashboard, "addresses");
});

fieldTest(
  "a lobby that no other device reaches says what blocks it, until one does",
  async (field) => {
    const room = await field.createRoom();
    const dashboard = await room.openDashboard({ prepare: (page) => page.clock.install() });
    const warning = dashboard.getByText("No phone has reached this computer yet.");
    const passTime = () => dashboard.clock.runFor(5_000);
    await dashboard.clock.runFor(30_000);
    assert.equal(await warning.count(), 0);
    await eventually(() => passTime().then(() => warning.isVisible()), "the warning");
    const { y, height } = await warning.boundingBox();
    assert.ok(y + height < dashboard.viewportSize().height / 2);
    await dashboard.getByText("What to try").click();
    await sees(dashboard, `sudo ufw allow ${field.server.port}/tcp`);
    await inspectDashboard(dashboard, "unreached");

    await once(get(field.server.origin, { localAddress: "127.0.0.2", agent: false }), "response");
    await eventually(() => passTime().then(() => warning.isHidden()), "its end");
  },
);

fieldTest("a QR code that would hold localhost comes with a warning", async (field) => {
  const room = await field.createRoom();
  const dashboard = await room.openDashboard({ host: "localhost" });
  await sees(dashboard, "Phones cannot open this address.");
  await inspectDashboard(dashboard, "localhost");
});

fieldTest(
  "the public address takes the place of localhost",
  { flags: ["--public-url", "https://games.test"] },
  async (field) => {
    const room = await field.createRoom();
    const dashboard = await room.openDashboard({ host: "localhost" });
    assert.equal(await scanQr(joinQr(dashboard)), `https://games.test/${room.code}`);
    assert.equal(await dashboard.getByText("Phones cannot open this address.").count(), 0);
  },
);
