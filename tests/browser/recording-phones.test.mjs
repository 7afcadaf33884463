// A class that points, in which some have a phone: they come late, lose it, or rest.

import assert from "node:assert/strict";
import { button, tapSquares } from "./support/captain.mjs";
import { sees, sheet } from "./support/dashboard.mjs";
import { fieldTest, screenshot } from "./support/field.mjs";
import { arrange, seeHeading, tap } from "./support/phone.mjs";
import {
  CLASS,
  inspectRecording,
  pointingGame,
  settleButton,
  stepsOfAll,
  swipe,
} from "./support/recording.mjs";

const names = CLASS.slice(0, 7);
const settings = { options: { stage_one: false } };

fieldTest("a phone that comes during POINT is told when it may take its name", async (field) => {
  const { room, referee } = await pointingGame(field, { names: CLASS.slice(0, 8), settings });
  await referee.skipTo("point");
  const phone = await room.openPhone();
  await tap(phone, "Ada");
  await sees(phone, "Everyone is pointing now.");
  await referee.skipTo("orders");
  await tap(phone, "Ada");
  await seeHeading(phone, "Where to?");
});

fieldTest("someone whose phone is dead is recorded in the same round", async (field) => {
  const { referee, dashboard, players } = await pointingGame(field, {
    ...{ names, settings },
    phones: ["Kim"],
  });
  await referee.skipTo("ready");
  await sees(dashboard, "Get ready to point");
  players[0].close();
  await referee.skipTo("point");
  const [other] = stepsOfAll(referee);
  await swipe(dashboard, ...other);

  const { piece } = referee.named("Kim");
  const from = referee.state.position.squares[piece];
  await tapSquares(dashboard, from);
  await inspectRecording(dashboard, "take-over", [button(dashboard, "Record them")]);
  await button(dashboard, "Record them").tap();
  const [, to] = await referee.until(() => stepsOfAll(referee).find(([start]) => start === from));
  await swipe(dashboard, from, to);
  assert.equal(referee.state.phase.kind, "point");
  await settleButton(dashboard).tap();
  await referee.until(({ position }) => position.squares[piece] !== from || to === other[1]);
  assert.ok(!referee.state.position.squares.includes(other[0]));
});

fieldTest("a phone's order outlives a restart during POINT", async (field) => {
  const room = await field.createRoom();
  const referee = await room.referee({ orders_by: "pointing", pace: "manual", ...settings });
  await referee.send("enrol", { people: names.map((name) => ({ name })) });
  const phone = await room.openPhone();
  await tap(phone, "Ada");
  await seeHeading(phone, "Ada");
  await referee.send("start");
  await arrange(referee, { Ada: 10 }, "Ben");
  await referee.skipTo("orders");
  await phone.getByRole("button", { name: /^Step to 15/ }).tap();
  await sees(phone, "Your order is in");
  await referee.skipTo("point");

  await field.server.restart();
  const back = await room.referee();
  await sees(phone, "FREEZE");
  await back.send("resume");
  await sees(phone, "POINT!");
  await phone.locator(".figure-arrow").waitFor();
  await back.skip();
  await back.until(() => back.named("Ada").square === 15);
});

fieldTest("the next lesson begins on the result, with the register", async (field) => {
  const { referee, dashboard, players } = await pointingGame(field, {
    ...{ names, settings },
    phones: ["Kim"],
  });
  await referee.send("end_game");
  players[0].close();
  await sees(dashboard, "No signal from");
  await screenshot(dashboard, "record-next-lesson");
  await button(dashboard, "They point instead").tap();
  await dashboard.getByRole("button", { name: /^Who is absent/ }).tap();
  await sheet(dashboard).getByRole("checkbox", { name: "Ben" }).tap();
  await button(dashboard, "Done").tap();
  await button(dashboard, "Rematch").tap();
  await referee.until(({ room }) => room.games === 2);
  assert.deepEqual([referee.named("Ben").piece, referee.named("Kim").holder], [null, "dashboard"]);
});

fieldTest("in Enchanted, those who have moved least are called by name", async (field) => {
  const { room, referee, dashboard } = await pointingGame(field, {
    names: CLASS.slice(0, 8),
    settings: {
      game: "enchanted",
      options: { least_moved_first: true, pool: ["charge", "bomb", "wizard", "push"] },
    },
  });
  const screen = await room.openWatch();
  for (const _ of ["Red", "White"]) {
    await referee.skipTo("choose");
    const { seat, choices } = referee.state.you.find((own) => own.choices?.length);
    const step = choices.find(({ kind }) => kind === "step");
    await referee.send("answer", { seat, prompt: referee.state.phase.prompt, choice: step.id });
  }
  await referee.skipTo("choose");
  const { seats, position, phase } = referee.state;
  const nameOf = (id) => seats.find(({ piece }) => piece === id).name;
  const call = await screen.getByText("Raise a hand:").textContent();
  assert.ok(phase.asked.every((piece) => call.includes(nameOf(piece))));
  assert.ok(!call.includes(nameOf(position.resting[0])));
  await tapSquares(dashboard, position.squares[position.resting[0]]);
  await sees(dashboard, "Only a ringed pawn may act");
  await screenshot(screen, "watch-called-by-name");
});
