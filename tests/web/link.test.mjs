import assert from "node:assert/strict";
import { test } from "node:test";
import { Bench, round } from "./link-bench.mjs";
import { importSource } from "./source.mjs";

const { timeLeft } = await importSource("shared/link/clock.ts");
const { Redial } = await importSource("shared/link/redial.ts");

const order = (choice, prompt = 1) => ({ type: "answer", seat: 1, prompt, choice });
const choicesSent = (wire) => wire.sentOf("answer").map(({ choice }) => choice);
const pending = (bench) => bench.view.state.you[0].pending;

const WALKING = { ...round(1), phase: { kind: "walk", prompt: 1 } };

async function online(t, sections) {
  const bench = new Bench(t);
  await bench.wire.accept(sections);
  return bench;
}

test("a quiet link is pinged, and stays up as long as the server replies", async (t) => {
  const bench = await online(t, WALKING);
  for (let beat = 1; beat <= 3; beat += 1) {
    assert.equal(await bench.nextTimer(), 10_000);
    assert.equal(bench.wire.sentOf("ping").length, beat);
    await bench.wire.ackLatest();
  }
  assert.equal(bench.view.status, "online");
  assert.equal(bench.wires.length, 1);
});

test("a socket that dies without a word is noticed and replaced", async (t) => {
  const bench = await online(t, WALKING);
  const dead = bench.wire;
  await bench.nextTimer();
  await bench.nextTimer();
  assert.equal(bench.view.status, "reconnecting");
  assert.ok(dead.closed);

  await bench.nextTimer();
  await bench.wire.accept();
  assert.equal(bench.view.status, "online");
  assert.deepEqual(bench.wire.sentOf("hello")[0].tokens, ["token"]);
});

test("while a question is open, silence shows in under 4 s", async (t) => {
  const bench = await online(t, WALKING);
  await bench.wire.say({ type: "state", ...round(1) });
  while (bench.view.status === "online") await bench.nextTimer();
  assert.ok(bench.now < 4000, `${bench.now} ms`);
  await bench.nextTimer();
  assert.ok(bench.wire.closed);
});

test("a link that is only slow is kept, and still carries orders", async (t) => {
  const bench = await online(t);
  while (bench.view.status === "online") await bench.nextTimer();
  bench.link.send(order(1));
  await bench.wire.ackLatest();
  assert.equal(bench.view.status, "online");
  assert.equal(pending(bench), 1);
  assert.equal(bench.wires.length, 1);
});

test("it never gives up, and never waits long", async (t) => {
  const bench = await online(t);
  for (let attempt = 0; attempt < 2000; attempt += 1) {
    assert.ok((await bench.dropAndRedial()) <= 4000);
  }
  assert.equal(bench.wires.length, 2001);
});

test("the wait is spread by chance", () => {
  const redial = new Redial();
  assert.equal(redial.delayMs(1), 2 * redial.delayMs(0));
});

test("a page that wakes tries again at once, and tests a link that looks alive", async (t) => {
  const bench = await online(t);
  bench.link.check();
  assert.equal(bench.wire.sentOf("ping")[0].visible, true);
  assert.equal(await bench.nextTimer(), 1500);
  assert.equal(bench.view.status, "reconnecting");

  bench.link.check();
  assert.equal(bench.wires.length, 2);
});

test("a hidden page says so after each greeting", async (t) => {
  const bench = new Bench(t);
  bench.visible = false;
  await bench.wire.accept();
  assert.equal(bench.wire.sentOf("ping")[0].visible, false);
});

test("two sockets that fail or hang lead to polling, which is then kept", async (t) => {
  const bench = new Bench(t);
  await bench.dropAndRedial();
  await bench.nextTimer();
  await bench.nextTimer();
  await bench.wire.accept();
  await bench.dropAndRedial();
  await bench.dropAndRedial();
  const routes = bench.wires.map(({ route }) => route);
  assert.deepEqual(routes, ["socket", "socket", "polling", "polling", "polling"]);
});

test("a server that was down does not leave a good socket's owner polling", async (t) => {
  const bench = await online(t);
  for (let attempt = 0; attempt < 6; attempt += 1) {
    await bench.dropAndRedial();
  }
  assert.equal(bench.wire.route, "polling");
  bench.wire.events.opened();
  assert.equal(bench.wire.route, "socket");
});

for (const reason of ["replaced", "room_deleted"]) {
  test(`bye ${reason} ends the link for good`, async (t) => {
    const bench = await online(t);
    await bench.wire.say({ type: "bye", reason });
    bench.link.check();
    assert.equal(bench.view.status, "ended");
    assert.equal(bench.view.refusal.code, reason);
    assert.ok(bench.idle && bench.wires.length === 1);
  });
}

test("a refused greeting is tried again only if that can help", async (t) => {
  const bench = new Bench(t);
  for (const [code, status] of [
    ["too_many_attempts", "connecting"],
    ["wrong_key", "ended"],
  ]) {
    bench.link.connect();
    bench.wire.events.opened();
    await bench.wire.say({ type: "error", id: 1, code });
    assert.deepEqual([bench.view.status, bench.view.refusal.code], [status, code]);
  }
});

test("an order is pending only once it is acknowledged", async (t) => {
  const bench = await online(t);
  bench.link.send(order(2));
  assert.equal(pending(bench), undefined);
  assert.deepEqual(bench.view.unconfirmed, [order(2)]);
  await bench.wire.ackLatest();
  assert.equal(pending(bench), 2);
  assert.deepEqual(bench.view.unconfirmed, []);
});

test("of the orders tapped offline, the last is sent on return", async (t) => {
  const bench = await online(t);
  await bench.dropAndRedial();
  const replies = [bench.link.send(order(1)), bench.link.send(order(2))];
  await bench.wire.accept();
  assert.deepEqual(choicesSent(bench.wire), [2]);
  await bench.wire.ackLatest();
  await Promise.all(replies);
});

test("an order whose ack was lost is sent again", async (t) => {
  const bench = await online(t);
  bench.link.send(order(1));
  await bench.dropAndRedial();
  await bench.wire.accept();
  assert.deepEqual(choicesSent(bench.wire), [1]);
});

test("an order tapped offline never counts in another round", async (t) => {
  const bench = await online(t);
  await bench.dropAndRedial();
  const refused = assert.rejects(bench.link.send(order(1)), { code: "stale_prompt" });
  await bench.wire.accept(round(2));
  await refused;
  assert.deepEqual(choicesSent(bench.wire), []);
});

test("an order is sent again only if the snapshot lacks it", async (t) => {
  const bench = await online(t, round(1, { pending: 2 }));
  await bench.dropAndRedial();
  await bench.wire.accept(round(1, { pending: 2 }));
  assert.deepEqual(choicesSent(bench.wire), []);

  await bench.dropAndRedial();
  await bench.wire.accept(round(1));
  assert.deepEqual(choicesSent(bench.wire), [2]);
  assert.equal(pending(bench), undefined);
});

test("an order outlives a reload, whether or not it was acknowledged", async (t) => {
  const bench = await online(t);
  bench.link.send(order(1));
  await bench.wire.ackLatest();
  bench.reload();
  await bench.wire.accept(round(1));
  assert.deepEqual(choicesSent(bench.wire), [1]);
  await bench.wire.ackLatest();

  bench.link.send(order(2));
  bench.reload();
  await bench.wire.accept(round(1, { pending: 1 }));
  assert.deepEqual(choicesSent(bench.wire), [2]);
});

test("a dropped order is told until the next is given, and only to who gave one", async (t) => {
  const bench = await online(t, round(1, { pending: 2 }));
  bench.reload();
  await bench.wire.accept(round(2, { dropped: [1] }));
  assert.deepEqual(choicesSent(bench.wire), []);
  assert.deepEqual(bench.view.dropped, [1]);

  bench.link.send(order(0, 2));
  await bench.wire.ackLatest();
  assert.deepEqual(bench.view.dropped, []);
  await bench.wire.say({ type: "state", ...round(4, { dropped: [1, 3] }) });
  assert.deepEqual(bench.view.dropped, []);
});

test("a refused change leaves the order that really counts", async (t) => {
  const bench = await online(t, round(1, { pending: 1 }));
  const refused = assert.rejects(bench.link.send(order(2)), { code: "orders_closed" });
  await bench.wire.say({ type: "error", id: bench.wire.sent.at(-1).id, code: "orders_closed" });
  await refused;
  assert.equal(pending(bench), 1);
});

test("any other command is refused at once while offline", async (t) => {
  const bench = await online(t);
  await bench.wire.cut();
  await assert.rejects(bench.link.send({ type: "ready", seat: 1 }), { code: "offline" });
  assert.deepEqual(bench.wire.sentOf("ready"), []);
});

test("the clock runs from the time remaining, and stands still in a pause", async (t) => {
  const bench = await online(t);
  const left = () => timeLeft(bench.view.state.clock, bench.now);
  const { room } = round(1);
  bench.now += 4000;
  assert.equal(left(), 11_000);

  await bench.wire.say({ type: "state", room: { ...room, pause: "referee" } });
  bench.now += 60_000;
  assert.equal(left(), 11_000);

  await bench.wire.say({ type: "state", room });
  bench.now += 1000;
  assert.equal(left(), 10_000);
  bench.now += 60_000;
  assert.equal(left(), 0);
});
