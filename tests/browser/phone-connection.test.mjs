// A game goes on, whatever happens to a phone's link.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { fieldTest } from "./support/field.mjs";
import {
  button,
  inspectPhone,
  joinByPhone,
  loseSignal,
  openRound,
  order,
  seeAlert,
  seeHeading,
  seeInstruction,
  seeSquare,
  seeText,
  tap,
} from "./support/phone.mjs";

const GO_TO_15 = "Go to 15, forward-left";

async function finishRound(referee, page) {
  await referee.skipTo("walk");
  await seeInstruction(page, GO_TO_15);
}

/** Stands between a page and the server, as a network that can fail. */
class Relay {
  /** Messages to the page for which this holds are lost, and take the socket with them. */
  cutsAt = () => false;
  /** Nothing passes, and nothing says so. */
  silent = false;

  prepare = (page) =>
    page.routeWebSocket(/socket$/, (phone) => {
      const server = phone.connectToServer();
      phone.onMessage((text) => this.silent || server.send(text));
      server.onMessage((text) => {
        if (this.cutsAt(JSON.parse(text))) {
          phone.close();
        } else if (!this.silent) {
          phone.send(text);
        }
      });
    });
}

function setVisibility(state) {
  Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

fieldTest(
  "scenario 1: a reload keeps the piece, its order and its last instruction",
  async (field) => {
    const { page, referee } = await openRound(field);
    await order(page);
    await page.reload();
    await seeSquare(page, 10);
    await seeText(page, "Last: The referee moves you to 10, forward-left");
    await tap(page, "Peek");
    await seeText(page, "forward-left");
    await finishRound(referee, page);
    await page.reload();
    await seeInstruction(page, GO_TO_15);
  },
);

fieldTest("an order tapped offline is not shown as in, and is sent on return", async (field) => {
  const { page, referee } = await openRound(field);
  await seeHeading(page, "Where to?");
  await loseSignal(page);
  await tap(page, "Step to 15, forward-left");
  await seeHeading(page, "Sending…");
  assert.ok(await button(page, "Peek").isDisabled());
  await inspectPhone(page, "offline");

  await page.context().setOffline(false);
  await seeHeading(page, "Your order is in");
  assert.equal(await page.getByText("Reconnecting…").count(), 0);
  await finishRound(referee, page);
});

fieldTest("scenario 8: an order that comes too late counts in no round", async (field) => {
  const { page, referee } = await openRound(field);
  await seeHeading(page, "Where to?");
  await loseSignal(page);
  await tap(page, "Step to 15, forward-left");
  await referee.skipTo("walk");
  await referee.skipTo("orders");

  await page.context().setOffline(false);
  await seeAlert(page, "The game has moved on");
  await seeHeading(page, "Where to?");
  await inspectPhone(page, "too-late");
  await referee.skipTo("walk");
  await seeInstruction(page, "Stay on 10");
});

fieldTest("scenario 2: a phone that wakes on a dead socket finds out by itself", async (field) => {
  const relay = new Relay();
  const { page, referee } = await openRound(field, { device: { prepare: relay.prepare } });
  await order(page);
  await page.evaluate(setVisibility, "hidden");
  await referee.until(({ presence }) => presence.asleep.length === 1);
  relay.silent = true;
  await referee.skipTo("walk");

  await page.evaluate(setVisibility, "visible");
  await seeText(page, "Reconnecting…");
  relay.silent = false;
  await page.evaluate(() => window.dispatchEvent(new Event("online")));
  await seeInstruction(page, GO_TO_15);
  await referee.until(({ presence }) => presence.asleep.length + presence.away.length === 0);
});

fieldTest("a join whose answer is lost takes one seat, and keeps it", async (field) => {
  const relay = new Relay();
  let tokens = 0;
  relay.cutsAt = ({ token }) => token && ++tokens === 1;
  const room = await field.createRoom();
  const page = await joinByPhone(room, "Kim", { prepare: relay.prepare });
  await page.waitForFunction(() => /"tokens":\{"/.test(localStorage.getItem("livingboard.rooms")));
  assert.equal(tokens, 2);
  await page.reload();
  await seeHeading(page, "Kim");
  assert.equal((await room.view()).seats.length, 1);
});

fieldTest("a player who failed to leave is still told of being removed", async (field) => {
  const room = await field.createRoom();
  const referee = await room.referee();
  const page = await joinByPhone(room, "Kim");
  await loseSignal(page);
  await tap(page, "Menu");
  await tap(page, "Leave as Kim");
  await tap(page, "Yes, leave");
  await seeAlert(page, "No connection.");

  await page.context().setOffline(false);
  await page.getByText("Reconnecting…").waitFor({ state: "detached" });
  await referee.send("remove", { seats: [referee.named("Kim").id] });
  await seeAlert(page, "The referee removed you");
});

fieldTest("scenario 3: the newest tab wins, and the other says so", async (field) => {
  const { room, page: first, referee } = await openRound(field);
  await order(first);
  const second = await first.context().newPage();
  await second.goto(`/${room.code}`);
  await seeAlert(first, "open in another tab");
  await first.evaluate(() => window.dispatchEvent(new Event("online")));
  await inspectPhone(first, "replaced");
  await finishRound(referee, second);

  await tap(first, "Play here");
  await seeInstruction(first, GO_TO_15);
  await seeAlert(second, "open in another tab");
});

fieldTest(
  "scenario 15: after a crash the phone shows its square, and sends its order again",
  async (field) => {
    const { room, page } = await openRound(field);
    await order(page);
    await field.server.kill();
    await seeText(page, "Reconnecting…");
    await field.server.start();
    await seeText(page, "The server is back. Check your square.");
    await seeSquare(page, 10);
    await inspectPhone(page, "restart");

    await tap(page, "I'm ready");
    const referee = await room.referee();
    await referee.until((state) => state.room.pause === null);
    await referee.skipTo("orders");
    await seeHeading(page, "Your order is in");
    await finishRound(referee, page);
  },
);

fieldTest("an order outlives a crash of the server and a reload at once", async (field) => {
  const { room, page } = await openRound(field);
  await order(page);
  await page.goto("about:blank");
  await field.server.restart();
  await page.goto(`/${room.code}`);
  await seeHeading(page, "FREEZE");

  const referee = await room.referee();
  await referee.send("resume");
  await referee.skipTo("orders");
  await seeHeading(page, "Your order is in");
  await finishRound(referee, page);
});

fieldTest("with WebSockets blocked, long polling carries the game", async (field) => {
  let sockets = 0;
  const prepare = (page) =>
    page.routeWebSocket(/socket$/, (socket) => {
      sockets += 1;
      socket.close();
    });
  const { room, page, referee } = await openRound(field, { device: { prepare } });
  await order(page);
  await finishRound(referee, page);
  assert.equal(sockets, 2);

  await field.server.restart();
  await seeHeading(page, "FREEZE");
  await (await room.referee()).send("delete_room");
  await seeAlert(page, "The referee closed this room");
});

fieldTest(
  "scenario 11: a phone whose clock is an hour off counts down with the others",
  async (field) => {
    const HOUR = 3_600_000;
    const prepare = (page) => page.clock.setFixedTime(Date.now() + HOUR);
    const settings = { times: { orders: 120 } };
    const { room, page, referee } = await openRound(field, { device: { prepare }, settings });
    await referee.skipTo("walk");
    await referee.send("configure", { pace: "normal" });
    await referee.skipTo("orders");
    await order(page);
    await page.clock.setFixedTime(Date.now() - HOUR);

    await referee.send("pause");
    await seeHeading(page, "FREEZE");
    const seconds = Math.ceil((await room.view()).phase.remaining_ms / 1000);
    await page.getByRole("timer", { name: `${seconds} seconds left` }).waitFor();
    await referee.send("resume");
    await page.getByRole("timer", { name: `${seconds - 1} seconds left` }).waitFor();
    await finishRound(referee, page);
  },
);

fieldTest(
  "a name sent before the room is known takes its seat of the class list",
  async (field) => {
    const room = await field.createRoom();
    const referee = await room.referee();
    await referee.send("enrol", { people: [{ name: "Kim" }, { name: "Sam" }] });
    const gate = new EventEmitter();
    const opened = once(gate, "open");
    const prepare = (page) =>
      page.routeWebSocket(/socket/, async (socket) => {
        const held = [];
        socket.onMessage((message) => held.push(message));
        await opened;
        const server = socket.connectToServer();
        for (const message of held) server.send(message);
        socket.onMessage((message) => server.send(message));
      });
    const page = await room.openPhone({ prepare });
    await page.getByLabel("Your name").fill("Kim");
    await tap(page, "Join");
    await button(page, "Connecting…").waitFor();
    gate.emit("open");
    await seeHeading(page, "Kim");
    await referee.send("ping");
    assert.equal(referee.state.seats.length, 2);
  },
);
