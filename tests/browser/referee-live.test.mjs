import assert from "node:assert/strict";
import {
  chooseFromMenu,
  gather,
  gatherAndStart,
  inspectDashboard,
  isTold,
  press,
  ROUNDS_ONLY,
  row,
  sees,
  sheet,
  standsOn,
  submit,
} from "./support/dashboard.mjs";
import { fieldTest, SMALL_PHONE } from "./support/field.mjs";
import { arrange, button } from "./support/phone.mjs";

const next = (dashboard, effect) => button(dashboard, `Next ${effect}`);

fieldTest("one giant Next button calls each step of a round", async (field) => {
  const { referee, dashboard, kim } = await gather(field, { ...ROUNDS_ONLY, pace: "normal" });
  await dashboard.getByRole("radio", { name: "I call each step" }).click();
  await press(dashboard, "Start the game");
  await isTold(kim, "Start on 1");
  await inspectDashboard(dashboard, "walk");

  await next(dashboard, "All are on their squares").dblclick();
  await press(kim, "I'm ready");
  await sees(dashboard, "1 of 8 ready");
  assert.equal(referee.state.phase.kind, "ready", "a double click calls one step");
  assert.equal(referee.state.phase.remaining_ms, undefined);

  // The button keeps the focus, so the space bar calls the following steps.
  await dashboard.keyboard.press("Space");
  await kim.getByRole("button", { name: /^Step to 6/ }).click();
  await sees(kim, "Your order is in");
  await next(dashboard, "Start the countdown").click();
  await sees(dashboard, "Count down together");
  await sees(kim, "POINT!");
  await isTold(kim, /^Go to 6/);
});

fieldTest("the referee sees who holds things up, and never what anyone chose", async (field) => {
  const { dashboard, kim, players } = await gatherAndStart(field, "orders", ROUNDS_ONLY);
  await players.Lee.send("ping", { visible: false });
  players.Ana.close();
  await players.Sam.choose();
  await kim.getByRole("button", { name: /^Step to 5/ }).click();

  await row(dashboard, "Lee", "asleep").waitFor();
  await row(dashboard, "Ana", "no signal").waitFor();
  await row(dashboard, "Noor", "waiting").waitFor();
  await sees(dashboard, "2 of 8 ready");
  await row(dashboard, "Kim", "ready").waitFor();
  await inspectDashboard(dashboard, "orders");
  const before = await dashboard.content();

  await press(kim, "Change");
  await kim.getByRole("button", { name: /^Step to 6/ }).click();
  await sees(kim, "Your order is in");
  // Once a later change has come and gone, anything that the new order caused has arrived too.
  await players.Lee.send("ping", { visible: true });
  await row(dashboard, "Lee", "waiting").waitFor();
  await players.Lee.send("ping", { visible: false });
  await row(dashboard, "Lee", "asleep").waitFor();
  assert.equal(await dashboard.content(), before);
});

fieldTest("time is added, frozen on every screen, skipped and switched off", async (field) => {
  const settings = { ...ROUNDS_ONLY, pace: "normal", times: { orders: 100 } };
  const { room, referee, dashboard, kim } = await gatherAndStart(field, "orders", settings);
  const watch = await room.openWatch();
  await press(dashboard, "+15 s");
  await referee.until(({ phase }) => phase.total_ms === 115_000);

  await press(dashboard, "Freeze");
  await Promise.all([kim, watch, dashboard].map((page) => sees(page, /^FREEZE$/)));
  await inspectDashboard(dashboard, "freeze");
  await press(dashboard, "Resume");
  await sees(kim, "Where to?");

  await chooseFromMenu(dashboard, "Pace and times");
  await sheet(dashboard).getByRole("radio", { name: "Relaxed" }).click();
  await referee.until((state) => state.room.settings.pace === "relaxed");
  await inspectDashboard(dashboard, "pace");
  await press(dashboard, "Close");

  await press(dashboard, "Skip ahead Start the countdown");
  await isTold(kim, /^Stay on 1/);
});

fieldTest("the floor is given to a player whose hand is down", async (field) => {
  const { dashboard, kim, players } = await gatherAndStart(field, "hands", {}, SMALL_PHONE);
  const { prompt } = await players.Lee.untilPhase("hands");
  await players.Lee.send("hand", { seat: players.Lee.seat, prompt, up: true });
  await players.Zoe.send("hand", { seat: players.Zoe.seat, prompt, up: true });
  await row(dashboard, "Zoe", "hand up").waitFor();
  await inspectDashboard(dashboard, "hands");

  const offer = dashboard.getByRole("group", { name: "Give the floor to" });
  await press(offer, "Noor");
  await sees(dashboard, "Noor picks a move");
  await inspectDashboard(dashboard, "floor");
  await dashboard.reload();
  await press(offer, "Kim");
  await sees(kim, "Your move");
});

fieldTest("a floor check ticks off each confirmation, before and in a game", async (field) => {
  const { referee, dashboard, kim, players } = await gather(field);
  await press(dashboard, "Floor check");
  await sees(dashboard, "0 of 8 in place");
  await press(kim, "I'm on 1");
  await players.Sam.send("ready", { seat: players.Sam.seat });
  await sees(dashboard, "2 of 8 in place");
  await row(dashboard, "Kim", "ready").waitFor();
  await inspectDashboard(dashboard, "floor-check");
  await press(dashboard, "End the floor check");

  await press(dashboard, "Start the game");
  await referee.untilPhase("walk");
  await arrange(referee, { Kim: 14 });
  await referee.skipTo("hands");
  await press(dashboard, "Floor check");
  await press(kim, "I'm on 14");
  await sees(dashboard, "1 of 8 in place");
  await press(dashboard, "End the floor check");
  await sees(kim, "Raise my hand");
});

fieldTest("a game ends after confirming, and the score lasts across rematches", async (field) => {
  const { room, referee, dashboard, kim } = await gatherAndStart(field, "orders", ROUNDS_ONLY);
  const score = (red, white) => isTold(dashboard, `Games won: Red ${red}, White ${white}.`);
  const endWithSamAsIt = async () => {
    await arrange(referee, { Sam: 20 }, "Sam");
    await press(dashboard, "End the game");
    await submit(dashboard, "End the game");
    await sees(kim, "Red wins!");
  };

  await press(dashboard, "End the game");
  await inspectDashboard(dashboard, "confirm");
  await submit(dashboard, "Cancel");
  assert.equal((await room.view()).room.status, "playing");
  await endWithSamAsIt();
  await score(1, 0);
  await press(kim, "Play again");
  await sees(dashboard, "1 wants a rematch");
  await inspectDashboard(dashboard, "over");

  await press(dashboard, "Rematch");
  await isTold(kim, "Start on 1");
  await endWithSamAsIt();
  await score(2, 0);
  const replay = dashboard.getByRole("link", { name: "Watch the replay" });
  assert.equal(await replay.getAttribute("href"), `/${room.code}/replay/2`);

  await chooseFromMenu(dashboard, "Reset the score");
  await submit(dashboard, "Reset the score");
  await score(0, 0);
  await press(dashboard, "Change the set-up");
  await sees(kim, "Practice round");
  await standsOn(kim, 1);
});

fieldTest("the points hold the bonus for not being It, in the game and after it", async (field) => {
  const { referee, dashboard } = await gatherAndStart(field, "walk", { preset: "everyone_plays" });
  await arrange(referee, { Sam: 20 }, "Sam");
  await sees(dashboard, "Points: Red 2, White 0");
  await sees(dashboard, "Red: 2 of them for not being It");

  await referee.send("end_game");
  await sees(dashboard, "Red wins!");
  await sees(dashboard, "Points: Red 2, White 0");
});

fieldTest("someone who leaves after the game stays on its last board", async (field) => {
  const { referee, dashboard } = await gatherAndStart(field, "hands");
  await referee.send("end_game");
  await referee.send("remove", { seats: [referee.named("Lee").id] });
  await row(dashboard, "Lee").waitFor({ state: "detached" });
  await isTold(dashboard, /Lee on 2/);
});
