// A walk is owed until it is done, and each person is told what is theirs.

import assert from "node:assert/strict";
import { fieldTest } from "./support/field.mjs";
import {
  button,
  gather,
  inspectPhone,
  loseSignal,
  openRound,
  order,
  seeAlert,
  seeHeading,
  seeInstruction,
  seeText,
  tap,
} from "./support/phone.mjs";

const walkOf = (referee, name) =>
  referee.state.presence.walks?.find(({ seat }) => seat === referee.named(name).id);

fieldTest("a walk that was shown in its time needs no tap", async (field) => {
  const { page, referee } = await openRound(field);
  await order(page);
  await referee.skipTo("walk");
  await seeInstruction(page, "Go to 15, forward-left");
  await referee.skipTo("orders");
  await seeHeading(page, "Where to?");
});

fieldTest("a walk that was missed offline comes before the next question", async (field) => {
  const { page, referee } = await openRound(field);
  await order(page);
  await loseSignal(page);
  await referee.skipTo("walk");
  await referee.skipTo("orders");
  await page.context().setOffline(false);
  await seeInstruction(page, "Go to 15, forward-left");
  assert.equal(await button(page, "Stay on 15").count(), 0);
  await inspectPhone(page, "missed-walk");

  await tap(page, "I'm there");
  await button(page, "Stay on 15").waitFor();
  await referee.until(() => !walkOf(referee, "Kim"));
});

fieldTest("an order that a restart lost is told to its player", async (field) => {
  const { room, page } = await openRound(field);
  await order(page);
  await page.goto("about:blank");
  await field.server.restart();
  const referee = await room.referee();
  await referee.send("resume");
  await referee.skipTo("orders");
  await referee.skipTo("walk");
  await page.goto(`/${room.code}`);
  await seeAlert(page, "Your last order did not count.");
  await inspectPhone(page, "dropped");
});

fieldTest("a square that changes in the lobby is noticed, even in practice", async (field) => {
  const { room, page, referee } = await gather(field, { names: ["Kim"] });
  await room.player("Sam", "red");
  await referee.until(() => referee.named("Sam") && !walkOf(referee, "Kim"));
  await tap(page, "Practice round");
  await referee.send("place", { seat: referee.named("Kim").id, side: "white" });
  await seeHeading(page, "New square! Go to");
  await inspectPhone(page, "lobby-moved");
  await tap(page, "I'm there");
  await seeHeading(page, "Stand on");
});

fieldTest("a shared phone says who changes side, is asked, walks and is removed", async (field) => {
  const { page, referee } = await gather(field, { shared: true });
  await tap(page, "Move Kim to White");
  await page.getByRole("banner").getByText("White").waitFor();
  await seeHeading(page, "Kim");
  await inspectPhone(page, "shared-lobby");

  await referee.send("configure", { options: { stage_one: false } });
  await referee.send("start");
  await seeInstruction(page.getByRole("region", { name: "Sam" }), "Start on 2");
  await referee.skipTo("orders");
  await page.getByRole("navigation").getByText("Sam").tap();
  await seeText(page, "For Sam");

  await referee.send("remove", { seats: [referee.named("Sam").id] });
  await seeAlert(page, "The referee removed Sam.");
  await inspectPhone(page, "shared-removed");
});

fieldTest("a made-up name is told to its owner, and so is a bot in their place", async (field) => {
  const { page, referee } = await gather(field);
  const { id } = referee.named("Kim");
  await referee.send("configure", { generated_names: true });
  await seeText(page, `Kim, you play as ${referee.state.seats.find((it) => it.id === id).name}.`);
  await inspectPhone(page, "renamed");

  await referee.send("start");
  await referee.send("substitute", { seat: id });
  await seeInstruction(page, "The referee took you out: step off the board");
  await referee.skipTo("hands", "floor");
  await seeText(page, "A bot has your place. Ask the referee to bring you back in.");
  await referee.send("end_game");
  await seeText(page, "A bot has your place until you tap Play again.");
  await inspectPhone(page, "sits-out");
  await tap(page, "Play again");
  await referee.until(({ seats }) => !seats.find((it) => it.id === id).sits_out);
});
