// One room's latency alone, before spectators, and beside rooms of thinking bots.

import { setTimeout as delay } from "node:timers/promises";
import { median, percentile, ratios } from "../figures.mjs";
import { Client, createRoom, openSocket } from "../load/client.mjs";
import { Crowd } from "../load/crowd.mjs";
import { APART } from "../load/table.mjs";

const SPECTATORS = 2000;
const RUNS = 5;
const ROUNDS = 20;
/** Before the orders close. In a real round, two seconds of pointing pass with no message. */
const QUIET_MS = 150;
/** A room may cause 10,000 messages a second, and a round before this audience causes 8,000. */
const WALK_MS = 800;

async function oneTable() {
  const crowd = await Crowd.ours(APART);
  await crowd.add(1);
  return Object.assign(crowd, { table: crowd.tables[0] });
}

/** Bare sockets that only note when a result comes. */
async function watch({ origin, code }) {
  const audience = { heard: 0, lastHeardAt: 0 };
  for (let count = 0; count < SPECTATORS; ++count) {
    const socket = await openSocket(`${origin}/api/rooms/${code}/socket`);
    socket.send(JSON.stringify({ type: "hello", version: 1, role: "spectator" }));
    socket.on("message", (data) => {
      if (data.includes('"cause":"orders"')) {
        audience.heard += 1;
        audience.lastHeardAt = performance.now();
      }
    });
  }
  return audience;
}

async function latencies(table, afterEach = () => {}) {
  const times = [];
  for (let round = 0; round < ROUNDS; ++round) {
    times.push(await table.round(() => delay(QUIET_MS)));
    await afterEach();
  }
  return times;
}

export async function spectators() {
  const [alone, watched] = [await oneTable(), await oneTable()];
  const audience = await watch(watched.table);
  const medians = { alone: [], watched: [] };
  const lastSpectator = [];
  const awaitAudience = async () => {
    while (audience.heard < SPECTATORS) {
      await delay(5);
    }
    audience.heard = 0;
    lastSpectator.push(audience.lastHeardAt - watched.table.closedAt);
    await delay(WALK_MS);
  };
  for (let run = 0; run < RUNS; ++run) {
    medians.watched.push(median(await latencies(watched.table, awaitAudience)));
    medians.alone.push(median(await latencies(alone.table)));
  }
  await Promise.all([alone.leave(), watched.leave()]);
  return {
    alone_ms: medians.alone,
    watched_ms: medians.watched,
    watched_over_alone: ratios(medians.watched, medians.alone),
    last_spectator_ms: lastSpectator,
  };
}

/** A room of better bots, which play one game after another with no wait. */
async function botRoom(origin) {
  const { code, referee_key: key } = await createRoom(origin, "enchanted");
  const referee = await Client.connect(origin, code, { role: "referee", key });
  await referee.send({ type: "configure", pace: "instant", bot_level: "better" });
  await referee.send({ type: "set_bots", per_side: 12 });
  referee.onState = ({ position }) => position?.result && referee.send({ type: "start" });
  await referee.send({ type: "start" });
  return referee;
}

export async function bots() {
  const times = { alone: [], busy: [] };
  for (let run = 0; run < RUNS; ++run) {
    const crowd = await oneTable();
    times.alone.push(await latencies(crowd.table));
    const rooms = await Promise.all(Array.from({ length: 10 }, () => botRoom(crowd.server.origin)));
    times.busy.push(await latencies(crowd.table));
    for (const referee of rooms) {
      referee.close();
    }
    await crowd.leave();
  }
  return {
    beside_bots_ms: times.busy.map(median),
    beside_bots_over_alone: ratios(times.busy.map(median), times.alone.map(median)),
    beside_bots_p99_ms: percentile(times.busy.flat(), 99),
  };
}
