// Point, then record: the dashboard of a class without phones, and its helper.

import assert from "node:assert/strict";
import { button, square, tapSquares } from "./support/captain.mjs";
import { pick, press, sees, sheet } from "./support/dashboard.mjs";
import { doubleTap, fieldTest, inspect, PHONE, screenshot } from "./support/field.mjs";
import { arrange, inspectPhone, joinByPhone, pointAt } from "./support/phone.mjs";
import {
  arrowCount,
  briefing,
  CLASS,
  hear,
  inspectRecording,
  OVERHEARD,
  pointingGame,
  recordRound,
  seeArrow,
  settleButton,
  stepsOfAll,
  swipe,
  swipeBy,
  walkedButton,
} from "./support/recording.mjs";
import { setPosition } from "./support/turns.mjs";

const board = (page) => page.locator(".input-board");
const ROUNDS = { options: { stage_one: false } };
const lines = (page) => briefing(page).getByRole("listitem").allTextContents();

fieldTest("a round of 28 takes a swipe for each mover and two taps", async (field) => {
  const { room, referee, dashboard } = await pointingGame(field, {
    names: CLASS,
    settings: {
      pace: "normal",
      times: { think: 1 },
      options: { stage_one: false, max_rounds: 2 },
      name: "5B Tuesday",
      minutes: 20,
    },
    device: OVERHEARD,
  });
  const screen = await room.openWatch(OVERHEARD);
  await press(screen, "Voice");
  await sees(screen, "5B Tuesday");
  await sees(dashboard, "20 min left");
  assert.equal(referee.state.position.size, 10);
  assert.equal((await lines(dashboard)).length, 3);
  await screenshot(dashboard, "record-first-walk");

  await walkedButton(dashboard).tap();
  await hear(dashboard, "2");
  await Promise.all([screenshot(dashboard, "record-count"), screenshot(screen, "watch-count")]);
  for (const page of [dashboard, screen]) {
    await hear(page, "point!");
    const spoken = await page.evaluate(() => window.spoken);
    assert.ok(spoken.includes("Think: where to? One arm for a step, both for a jump."));
  }
  await referee.untilPhase("point");
  const moves = stepsOfAll(referee);
  assert.equal(moves.length, 28);
  await dashboard.evaluate(() => (window.touches = 0));
  for (const [from, to] of moves) await swipe(dashboard, from, to);
  assert.equal(await dashboard.evaluate(() => scrollY), 0);
  await inspectRecording(dashboard, "point", [board(dashboard), settleButton(dashboard)]);
  await settleButton(dashboard).tap();

  await hear(dashboard, "Everyone else: go where you pointed.");
  await hear(screen, "Everyone else: go where you pointed.");
  const { events } = await referee.until(({ step }) => step.cause === "orders" && step);
  assert.equal(events.filter(({ reason }) => reason === "stayed").length, 0);
  assert.ok((await lines(dashboard)).length <= 3);
  await screenshot(dashboard, "record-walk");
  await screenshot(screen, "watch-briefing");
  await walkedButton(dashboard).tap();
  await referee.untilPhase("point");
  assert.equal(await dashboard.evaluate(() => window.touches), 28 + 2);
  await referee.until(({ presence }) => presence.walks.length === 0);

  await recordRound(dashboard, stepsOfAll(referee).slice(-1));
  await sees(dashboard, "That was the last round.");
  await screen.locator(".result-banner").waitFor();
  await screen.locator(".walks").waitFor({ state: "detached" });
  await screenshot(dashboard, "record-result");
});

//      .  .  .  .  .  .  .  .      A  Ada on 10    B  Ben on 15, and It
//      .  .  .  .  .  .  .  .      C  Cleo on 13   D  Dev on 32
//      .  .  .  A  .  .  .  .      E  Elif on 19   F  Femi on 28
//      C  . 14  .  B  .  .  .
//      . 17  . 18  .  E  .  .
fieldTest("a swipe is mended, explained and kept, and a double tap only settles", async (field) => {
  const { referee, dashboard } = await pointingGame(field, {
    names: CLASS.slice(0, 6),
    settings: ROUNDS,
  });
  await arrange(referee, { Ada: 10, Cleo: 13, Elif: 19, Ben: 15, Dev: 32, Femi: 28 }, "Ben");
  await referee.skipTo("point");
  await settleButton(dashboard).waitFor();

  await swipeBy(dashboard, 10, { x: 1, y: -1 });
  await sees(dashboard, "Only a king goes backward.");
  await swipeBy(dashboard, 13, { x: -1, y: 1 });
  await sees(dashboard, "That way is the edge of the board.");
  await swipeBy(dashboard, 13, { x: 0, y: 2 });
  await sees(dashboard, "Swipe along a diagonal.");
  assert.equal(await arrowCount(dashboard), 0);
  await swipeBy(dashboard, 13, { x: 2, y: 2 });
  await sees(dashboard, "There is no opponent there that it may jump. Recorded as a step.");
  await seeArrow(dashboard, 13, 17);
  await screenshot(dashboard, "record-why-not");

  await swipe(dashboard, 10, 15);
  await swipe(dashboard, 10, 19);
  await press(dashboard, "Turn board");
  await tapSquares(dashboard, 19, 23);
  await square(dashboard, 32).press("Enter");
  await square(dashboard, 27).press("Enter");
  await seeArrow(dashboard, 32, 27);

  await dashboard.context().setOffline(true);
  await sees(dashboard, "Reconnecting…");
  await press(dashboard, "Stays");
  await swipe(dashboard, 28, 24);
  await dashboard.context().setOffline(false);
  const turned = await square(dashboard, 1).boundingBox();
  await dashboard.reload();
  await seeArrow(dashboard, 28, 24);
  assert.equal((await square(dashboard, 1).boundingBox()).x, turned.x);
  const recorded = ({ you }) => you.filter(({ pending }) => pending !== undefined).length;
  await referee.until(
    (state) => referee.own(referee.named("Femi").id).pending >= 0 && recorded(state) === 4,
  );

  await field.server.restart();
  await press(dashboard, "Resume");
  await seeArrow(dashboard, 28, 24);
  assert.equal(await arrowCount(dashboard), 4);
  await doubleTap(settleButton(dashboard));
  await briefing(dashboard).waitFor();
  assert.deepEqual((await lines(dashboard)).slice(0, 1), ["Out: Ben."]);
  await inspectRecording(dashboard, "out", [briefing(dashboard), walkedButton(dashboard)]);
  await walkedButton(dashboard).tap({ trial: true });
});

fieldTest("phones, a helper and the referee share a round, and secrets keep", async (field) => {
  const { referee, dashboard, players } = await pointingGame(field, {
    names: CLASS.slice(0, 4),
    phones: ["Kim", "Lee"],
    settings: ROUNDS,
  });
  await arrange(referee, { Ada: 9, Cleo: 11, Kim: 1, Ben: 22, Dev: 24, Lee: 32 }, "Ben");
  await press(dashboard, "Helper");
  await pick(sheet(dashboard), "White");
  await press(dashboard, "Show the code");
  const link = await sheet(dashboard).getByRole("textbox").inputValue();
  const heard = [];
  const helper = await field.open(link.replace(/^.*?\/\/[^/]+/, ""), {
    ...PHONE,
    prepare: (page) =>
      page.on("websocket", (socket) =>
        socket.on("framereceived", ({ payload }) => heard.push(JSON.parse(payload))),
      ),
  });
  await sees(sheet(dashboard), "Helper for White connected");
  await inspect(dashboard, "record-helper-sheet");
  await press(dashboard, "Done");

  await referee.skipTo("orders");
  await pointAt(players[0], 6);
  await pointAt(players[1], 27);
  await referee.skipTo("point");
  await helper.reload();
  await sees(helper, "The referee settles the round.");
  await swipe(helper, 22, 18);
  await seeArrow(dashboard, 22, 18);
  await swipe(dashboard, 9, 13);
  await swipeBy(helper, 11, { x: 1, y: 1 });
  await sees(helper, "is on the side that you do not record.");
  await swipeBy(dashboard, 1, { x: 1, y: 1 });
  await sees(dashboard, "gives orders on a phone.");
  assert.deepEqual([await arrowCount(dashboard), await arrowCount(helper)], [2, 1]);
  await screenshot(dashboard, "record-mixed");
  await inspectRecording(helper, "helper", [board(helper), button(helper, "Stays")]);
  assert.equal(await settleButton(helper).count(), 0);
  assert.doesNotMatch(await helper.evaluate(() => JSON.stringify(localStorage)), /refereeKey/);

  const onPhones = players.map(({ seat }) => seat);
  for (const { you = [], step } of [...heard, ...referee.messages]) {
    assert.ok(!you.some(({ seat }) => onPhones.includes(seat)) && step?.cause !== "orders");
  }
  await settleButton(dashboard).tap();
  await referee.until(() => referee.named("Kim").square === 6);
  assert.deepEqual(
    ["Ada", "Ben", "Lee"].map((name) => referee.named(name).square),
    [13, 18, 27],
  );

  await press(dashboard, "Helper");
  await pick(sheet(dashboard), "White");
  assert.equal(await sheet(dashboard).getByRole("textbox").inputValue(), link);
  await press(dashboard, "Make a new code");
  await press(dashboard, "Yes, a new code");
  await sees(helper, "This helper code no longer works");
  await helper.reload();
  await sees(helper, "This helper code no longer works");
  await screenshot(helper, "record-helper-void");
});

fieldTest("a turn, a tag and an extra move are tapped on the same board", async (field) => {
  const { referee, dashboard } = await pointingGame(field, { names: CLASS.slice(0, 6) });
  await setPosition(referee, { Ada: 10, Cleo: 1, Elif: 2, Ben: 19, Dev: 31, Femi: 32 });
  await referee.skipTo("choose");
  await sees(dashboard, "Red: who moves?");
  await tapSquares(dashboard, 10, 15);
  await sees(briefing(dashboard), "Ada steps to 15.");
  await walkedButton(dashboard).tap();
  await button(dashboard, "No tag").waitFor();
  await screenshot(dashboard, "record-tag");
  await tapSquares(dashboard, 19);
  await referee.until(({ position }) => position.it === referee.named("Ben").piece);
  await referee.skipTo("choose");
  await button(dashboard, "No extra move").waitFor();
  await tapSquares(dashboard, 18);
  await referee.until(() => referee.named("Ada").square === 18);

  await referee.send("end_game");
  await referee.send("configure", { game: "classic" });
  await referee.send("start");
  await referee.skipTo("choose");
  const [[from, to]] = stepsOfAll(referee);
  await square(dashboard, from).and(dashboard.locator("[data-state]")).waitFor();
  await tapSquares(dashboard, from, to);
  await referee.until(({ position }) => position.squares.includes(to) && position.turn === "white");
});

fieldTest("the referee drafts for those who point, and taps out a power", async (field) => {
  const pool = ["charge", "bomb", "wizard", "push"];
  const { referee, dashboard } = await pointingGame(field, {
    names: CLASS.slice(0, 4),
    settings: { game: "enchanted", options: { deal: "draft", pool } },
  });
  await referee.skipTo("choose");
  await button(dashboard, "Charge").waitFor();
  await screenshot(dashboard, "record-draft");
  await press(dashboard, "Charge");
  await press(dashboard, "Take it");
  await referee.until(({ position }) => position.powers.includes("charge"));
  while (referee.state.position.setting_up) await referee.skip();

  const { seats, position } = referee.state;
  const charger = seats.find(({ piece }) => position.powers[piece] === "charge");
  const victim = seats.find(({ side }) => side !== charger.side);
  const [start, step, over, end] = charger.side === "red" ? [10, 15, 19, 24] : [23, 18, 14, 9];
  await setPosition(referee, { [charger.name]: start, [victim.name]: over }, charger.side);
  await referee.skipTo("choose");
  await square(dashboard, start).and(dashboard.locator("[data-state]")).waitFor();
  await tapSquares(dashboard, start, step, end);
  await inspectRecording(dashboard, "power", [board(dashboard), button(dashboard, "Confirm")]);
  await press(dashboard, "Confirm");
  await referee.until(() => referee.named(victim.name).square === 0);
});

/** The shortest limit is a minute, so the room's messages are made to say that it has run out. */
const OUT_OF_TIME = {
  async prepare(page) {
    await OVERHEARD.prepare(page);
    await page.routeWebSocket(/socket$/, (socket) =>
      socket.connectToServer().onMessage((data) => {
        const message = JSON.parse(data);
        if (message.phase) Object.assign(message.phase, { game_ms: 0, last_round: true });
        socket.send(JSON.stringify(message));
      }),
    );
  },
};

fieldTest("the last round is shown and called on every screen", async (field) => {
  const room = await field.createRoom();
  const referee = await room.referee({
    orders_by: "pointing",
    pace: "manual",
    minutes: 1,
    ...ROUNDS,
  });
  await referee.send("enrol", { people: CLASS.slice(0, 3).map((name) => ({ name })) });
  const [dashboard, screen, phone] = await Promise.all([
    room.openDashboard(OUT_OF_TIME),
    room.openWatch(OUT_OF_TIME),
    joinByPhone(room, "Kim", OUT_OF_TIME),
  ]);
  await press(screen, "Voice");
  await referee.send("start");
  await referee.skipTo("orders");
  for (const page of [dashboard, screen, phone]) await sees(page, "Last round!");
  for (const page of [dashboard, screen]) await hear(page, "Last round! Think");
  await sees(phone, "Last round! Where to?");
  await inspectPhone(phone, "last-round");
});
