// Arriving, proposals, the result and the rematch, and a captain among people.

import assert from "node:assert/strict";
import {
  assertStanding,
  button,
  captainsRoom,
  centreOf,
  heading,
  inspectPlay,
  move,
  playOn,
  square,
  TABLET,
  twoPhones,
} from "./support/captain.mjs";
import { doubleTap, fieldTest, SMALL_PHONE, scanQr } from "./support/field.mjs";

const LAN = "http://192.168.8.20:8080";

fieldTest("a friend joins by the link", { flags: ["--public-url", LAN] }, async (field) => {
  const { room, open, watcher } = await captainsRoom(field, "classic", 2);
  const path = `/${room.code}/play`;
  const host = await open("white");
  await heading(host, "Invite a friend").waitFor();
  assert.equal(new URL(host.url()).hash, "");
  assert.equal(await scanQr(host.locator(".qr-code")), LAN + path);
  assert.equal(await host.getByLabel("Or send the link").inputValue(), LAN + path);
  await inspectPlay(host, "invitation");

  const friend = await field.open(path, SMALL_PHONE);
  await button(friend, "Play as Red").waitFor();
  await inspectPlay(friend, "offer", [button(friend, "Play as Red")]);
  await doubleTap(button(friend, "Play as Red"));
  await heading(friend, "Your move").waitFor();
  assert.equal(watcher.state.seats.filter(({ captain }) => captain).length, 2);

  const third = await field.open(path, SMALL_PHONE);
  const watch = third.getByRole("link", { name: "Watch the game" });
  assert.equal(await watch.getAttribute("href"), `/${room.code}/watch`);

  const tab = await friend.context().newPage();
  await tab.goto(path);
  await heading(tab, "Your move").waitFor();
  await button(friend, "Play here").waitFor();
  await tab.close();
  await host.getByText("is away").waitFor();

  await (await room.referee()).send("delete_room");
  await heading(host, "No game here").waitFor();
  await inspectPlay(host, "closed");
});

fieldTest("the host may play on one device instead, and settle things at once", async (field) => {
  const { open, watcher } = await captainsRoom(field, "classic", 2);
  const page = await open("red", TABLET);
  await button(page, "Play on this device instead").click();
  await heading(page, "Red: Your move").waitFor();
  await move(page, 5, 8);
  await heading(page, "White: Your move").waitFor();
  assert.equal(await page.locator(".plate-awaited").getAttribute("data-side"), "white");
  await inspectPlay(page, "one-device");
  await button(page, "Turn the board").click();
  assert.ok((await centreOf(page, 1)).y < (await centreOf(page, 18)).y);

  await move(page, 15, 12);
  await heading(page, "Red: Your move").waitFor();
  await button(page, "Take back").click();
  await heading(page, "White: Your move").waitFor();
  await assertStanding(watcher, 8, 15);
  await button(page, "Offer a draw").click();
  await button(page, "Yes, a draw").click();
  await heading(page, "It's a draw!").waitFor();
  await button(page, "Rematch").click();
  await heading(page, "Red: Your move").waitFor();
});

fieldTest("captains propose, answer, resign, and change sides for a rematch", async (field) => {
  const { room, watcher, red, white } = await twoPhones(field, "classic");
  await heading(red, "Your move").waitFor();
  assert.ok(await button(red, "Take back").isDisabled());
  await move(red, 5, 8);
  await button(red, "Take back").click();
  await white.getByText("Red asks to take a move back.").waitFor();
  await inspectPlay(white, "proposal", [button(white, "Accept"), button(white, "Decline")]);
  await doubleTap(button(white, "Accept"));
  await heading(red, "Your move").waitFor();
  assert.equal(await square(red, 5).getAttribute("aria-label"), "Red on 5");

  await button(red, "Offer a draw").click();
  await red.getByText("You have offered a draw.").waitFor();
  await button(white, "Decline").click();
  await red.getByText("White declines the draw.").waitFor();

  await doubleTap(button(red, "Resign"));
  await inspectPlay(red, "resigning");
  await button(red, "Cancel").click();
  assert.equal((await room.view()).room.status, "playing");
  await button(red, "Resign").click();
  await button(red, "Yes, resign").click();
  await heading(white, "You win!").waitFor();
  await heading(red, "White wins!").waitFor();
  await white.getByText("Games: won 1, lost 0").waitFor();
  const replay = white.getByRole("link", { name: "Replay" });
  assert.equal(await replay.getAttribute("href"), `/${room.code}/replay/1`);
  await inspectPlay(white, "result", [button(white, "Rematch")]);

  await button(white, "Rematch").click();
  await red.getByText("White wants a rematch.").waitFor();
  await button(red, "Rematch").click();
  await heading(white, "Your move").waitFor();
  await heading(red, "Waiting for Red").waitFor();
  await move(white, 4, 7);
  await assertStanding(watcher, 7);
});

fieldTest("a second tap takes back no second move", async (field) => {
  const { room, open } = await captainsRoom(field, "classic", 1, {
    size: 8,
    options: { forced_capture: false },
  });
  const page = await open("red", TABLET);
  await move(page, 12, 16);
  await page.getByText(/A White piece goes/).waitFor();
  await move(page, 8, 12);
  await page.getByText("from 8 to 12").waitFor();
  await page.getByText(/A White piece goes/).waitFor();
  await doubleTap(button(page, "Take back"));
  await move(page, 9, 13);
  await page.getByText("from 9 to 13").waitFor();
  const { frames } = await room.replay();
  assert.equal(frames.filter(({ step }) => step.cause === "undo").length, 1);
});

fieldTest("over a slow link, a second tap on Rematch locks in no set-up", async (field) => {
  const { open, watcher } = await captainsRoom(field, "enchanted", 1);
  const page = await open("red", { lag: 700 });
  await button(page, "Resign").click();
  await button(page, "Yes, resign").click();
  await doubleTap(button(page, "Rematch"));
  await button(page, "Resign").click();
  await button(page, "Yes, resign").click();
  const { setting_up: settingUp } = await watcher.until(
    ({ position }) => position.number === 2 && position.result && position,
  );
  assert.equal(settingUp, "placing");
});

fieldTest("the page holds in Spanish", async (field) => {
  const { open } = await captainsRoom(field, "tag", 1, { size: 8, options: { stage_one: false } });
  const page = await open("red", { locale: "es-ES" });
  await move(page, 9, 13);
  await move(page, 9);
  await inspectPlay(page, "spanish-orders", [button(page, "Confirmar 1 flecha")]);
  await button(page, "Rendirse").click();
  await button(page, "Sí, rendirse").click();
  await button(page, "Revancha").waitFor();
  await inspectPlay(page, "spanish-result", [button(page, "Revancha")]);
});

/** A hosted room in which Ada, on the captain's page, is appointed to lead Red. */
async function appointed(field, settings, people) {
  const room = await field.createRoom({ game: "tag" });
  const referee = await room.referee({ pace: "instant", size: 6, ...settings });
  const ada = await room.player("Ada", "red");
  const clients = [];
  for (const [name, side] of people) clients.push(await room.player(name, side));
  await referee.send("appoint", { seat: ada.seat, captain: true });
  const { ticket } = await referee.send("hand_over", { seat: ada.seat, to: "phone" });
  const page = await field.open(`/${room.code}/play#ticket=${ticket}`, SMALL_PHONE);
  await heading(page, "You are the captain of Red").waitFor();
  return { room, referee, ada, page, clients };
}

const WHITES = ["Kim", "Lee", "Sam"].map((name) => [name, "white"]);

/** Has a scripted person do the first thing that each phase allows. */
async function playAlong(client) {
  const done = new Set();
  const momentOf = ({ phase }) => [phase?.prompt, phase?.kind, client.own().can_count].join();
  const isDue = (state) => state.phase && client.own().asked && !done.has(momentOf(state));
  while (await client.until((state) => state.position?.result || isDue(state))) {
    const { phase, position } = client.state;
    if (position.result) return;
    done.add(momentOf(client.state));
    const { seat, choices, can_count: canCount } = client.own();
    const about = { seat, prompt: phase.prompt };
    if (phase.kind === "ready") await client.attempt("ready", { seat });
    else if (phase.kind === "hands") await client.attempt("hand", { ...about, up: true });
    else if (choices) await client.attempt("answer", { ...about, choice: choices[0].id });
    if (canCount) await client.attempt("count", about);
  }
}

fieldTest("an appointed captain plays Tag against a side of people", async (field) => {
  const options = { max_rounds: 3, stage_one: false };
  const { referee, page, clients } = await appointed(field, { options }, WHITES);
  await inspectPlay(page, "appointed");
  await referee.send("start");
  await page.locator(".name-tag", { hasText: "Kim" }).waitFor();
  assert.equal(await page.locator(".name-tag").count(), 3);
  const [seen] = await Promise.all([playOn([page]), ...clients.map(playAlong)]);
  assert.ok(seen.has("orders"));
  await page.getByText("The referee starts the next game.").waitFor();
  assert.equal(referee.state.room.status, "over");
});

fieldTest("beside a teammate, a captain's move raises its piece's hand", async (field) => {
  const people = [["Bo", "red"], ...WHITES];
  const { room, referee, ada, page, clients } = await appointed(field, { pace: "normal" }, people);
  await referee.send("start");
  await referee.skipTo("hands");
  const [bo] = clients;
  const from = referee.named("Bo").square === 2 ? 3 : 2;
  await bo.send("hand", { seat: bo.seat, prompt: referee.state.phase.prompt, up: true });
  await referee.send("add_time", { seconds: 60 });
  await move(page, from, from + 3);
  await heading(page, "Your hand is up").waitFor();
  await referee.until(({ phase }) => phase.hands.length === 2);
  assert.equal(await button(page, "Resign").count(), 0);
  await inspectPlay(page, "hand-up", [page.getByRole("timer")]);
  await bo.send("hand", { seat: bo.seat, prompt: referee.state.phase.prompt, up: false });
  await referee.until(({ phase }) => phase.hands.length === 1);
  await referee.skip();
  await assertStanding(referee, from + 3);

  await referee.send("appoint", { seat: ada.seat, captain: false });
  await page.waitForURL(`**/${room.code}`);
});
