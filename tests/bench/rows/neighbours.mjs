// An ordinary room beside every greedy load at once, on a server with 512 MB.

import { execFileSync, fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setPriority } from "node:os";
import { setTimeout as delay } from "node:timers/promises";
import { median, percentile } from "../figures.mjs";
import { createRoom } from "../load/client.mjs";
import { startEndlessGame, untilStep } from "../load/greedy.mjs";
import { newDataFolder, startOurs } from "../load/servers.mjs";
import { APART, Table } from "../load/table.mjs";

const MEMORY_CAP = 512e6;
/** With 40 bots, so many steps make a replay of a little under 256 KiB. */
const SHORT_GAME = 75;
/** Before the orders close, so that the rounds fall at all moments of the loads. */
const QUIET_MS = 50;

/** All cores' time so far, and the part of it that a virtual machine's host gave to others. */
function machineTicks() {
  const ticks = readFileSync("/proc/stat", "utf8").split(/\s+/, 9).slice(1).map(Number);
  return { all: ticks.reduce((sum, part) => sum + part), stolen: ticks.at(-1) };
}

async function playedRoom(origin, steps) {
  const { referee, ...room } = await startEndlessGame(origin);
  await untilStep(referee, steps);
  referee.send('{"type":"pause"}');
  referee.close();
  await once(referee, "close");
  return room;
}

async function emptyRooms(origin, count) {
  const rooms = [];
  while (rooms.length < count) {
    rooms.push(...(await Promise.all(Array.from({ length: 20 }, () => createRoom(origin)))));
  }
  return rooms;
}

/** Fills a database with what the loads need. */
async function stockUp(data, longGame) {
  const server = await startOurs([], data);
  const [short, long, doomed] = await Promise.all(
    [SHORT_GAME, longGame, longGame].map((steps) => playedRoom(server.origin, steps)),
  );
  const keyed = await emptyRooms(server.origin, 100);
  const old = (await emptyRooms(server.origin, 5000)).map(({ code }) => code);
  await server.stop("SIGTERM");
  return { short, long, doomed, keyed, old };
}

export async function neighbours({ quick }) {
  const data = newDataFolder();
  const stock = await stockUp(data, quick ? 2000 : 9900);
  const server = await startOurs([], data);
  execFileSync("prlimit", ["--pid", `${server.child.pid}`, `--data=${MEMORY_CAP}`]);
  const table = await Table.open(server.origin, APART);
  let dropped = 0;
  const aDrop = new Promise((resolve) => {
    for (const client of table.clients) {
      client.onDrop = () => resolve(++dropped);
    }
  });

  const greedy = fork(new URL("../load/neighbours.mjs", import.meta.url));
  setPriority(greedy.pid, 19);
  const fail = () => {
    throw new Error("The greedy loads have stopped.");
  };
  greedy.on("exit", fail);
  greedy.send({ origin: server.origin, names: process.env.NEIGHBOURS?.split(","), ...stock });
  await once(greedy, "message");

  const [began, loopBefore] = [performance.now(), server.loopMicroseconds()];
  const before = machineTicks();
  const latencies = [];
  while (latencies.length < (quick ? 100 : 1000) && dropped === 0) {
    latencies.push(
      await Promise.race([table.round(() => delay(QUIET_MS)), aDrop.then(() => Infinity)]),
    );
  }
  const loopBusy = (server.loopMicroseconds() - loopBefore) / 1000 / (performance.now() - began);
  const after = machineTicks();

  greedy.send("report");
  const [counts] = await once(greedy, "message");
  console.error("The neighbours saw:", counts);
  const figures = {
    neighbours_ms: median(latencies),
    neighbours_p99_ms: percentile(latencies, 99),
    neighbours_dropped: dropped,
    neighbours_peak_mb: (server.peakKib() * 1024) / 1e6,
    neighbours_loop_busy: loopBusy,
    neighbours_stolen: (after.stolen - before.stolen) / (after.all - before.all),
  };
  greedy.off("exit", fail).kill();
  table.close();
  await server.stop();
  return figures;
}
