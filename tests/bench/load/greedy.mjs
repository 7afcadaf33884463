// The ways in which one visitor might hurt a server, each as a load that runs until the process
// ends. Each resolves once it is in full swing, and adds what it sees to `counts`.

import { once } from "node:events";
import { Agent, request } from "node:http";
import { connect } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { Client as ScriptedClient } from "../../browser/support/client.mjs";
import { startCrowdedTurn } from "../../system/crowded-positions.mjs";
import { createRoom, openSocket } from "./client.mjs";

export const counts = {};

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function note(name) {
  counts[name] = (counts[name] ?? 0) + 1;
}

/** Does `work` again and again, with a pause after each time. */
async function repeat(pauseMs, work) {
  for (let turn = 0; ; ++turn) {
    await work(turn);
    await delay(pauseMs);
  }
}

/** Resolves with the answer's status, or with 0 if it was cut off. The body is thrown away. */
function ask(url, { body, ...options } = {}) {
  return new Promise((resolve) => {
    const asking = request(url, options, (answer) => {
      answer.on("close", () => resolve(answer.complete ? answer.statusCode : 0)).resume();
    });
    asking.on("error", () => resolve(0)).end(body);
  });
}

/** Sends the start of a request, and reads nothing. */
async function sendOnly(origin, head) {
  const socket = connect(new URL(origin).port, "127.0.0.1").pause();
  await once(socket, "connect");
  socket.on("error", () => {}).write(`${head}\r\nHost: ${new URL(origin).host}\r\n\r\n`);
  return socket;
}

async function greet(origin, code, hello) {
  const socket = await openSocket(`${origin}/api/rooms/${code}/socket`);
  socket.send(JSON.stringify({ type: "hello", version: 1, ...hello }));
  return socket;
}

async function scripted(origin, code, hello) {
  const url = `${origin.replace("http", "ws")}/api/rooms/${code}/socket`;
  const client = new ScriptedClient(url, () => note("schema_faults"));
  await client.hello(hello);
  return client;
}

const asReferee = (room) => ({ role: "referee", key: room.referee_key });

/** Starts a game of 40 bots that no rule ends, and gives the room and its referee's socket. */
export async function startEndlessGame(origin) {
  const room = await createRoom(origin);
  const referee = await greet(origin, room.code, asReferee(room));
  const options = { stage_one: false, fuse: 0, max_rounds: 0, return_after: 1 };
  for (const command of [
    { type: "configure", pace: "instant", bot_level: "simple", options },
    { type: "set_bots", per_side: 20 },
    { type: "start" },
  ]) {
    referee.send(JSON.stringify(command));
  }
  await untilStep(referee, 0);
  return { ...room, referee };
}

export function untilStep(socket, index) {
  return new Promise((resolve) => {
    const hear = (data) => {
      if (JSON.parse(data).step?.index >= index) {
        socket.off("message", hear);
        resolve();
      }
    };
    socket.on("message", hear);
  });
}

async function desertedGames({ origin, doomed }) {
  for (const { code, referee } of await Promise.all(times(25, () => startEndlessGame(origin)))) {
    referee.terminate();
    repeat(5000, () => ask(`${origin}/api/rooms/${code}`));
  }
  delay(5000).then(async () => {
    await (await scripted(origin, doomed.code, asReferee(doomed))).send("delete_room");
    note("large_rooms_deleted");
  });
}

function longReplays({ origin, long }) {
  const url = `${origin}/api/rooms/${long.code}/games/1`;
  times(60, () => repeat(0, async () => note(`long_replays_${await ask(url)}`)));
}

async function slowReaders({ origin, short }) {
  const open = () => sendOnly(origin, `GET /api/rooms/${short.code}/games/1 HTTP/1.1`);
  const readers = [];
  while (readers.length < 3000) {
    readers.push(await open());
  }
  repeat(10, async () => {
    readers.shift().destroy();
    readers.push(await open());
  });
}

/** One such turn is a person's, held by 150 dashboards that do not read, and one is a bot's. */
async function crowdedTurns({ origin }) {
  for (const hasPerson of [true, false]) {
    const room = await createRoom(origin);
    const referee = await scripted(origin, room.code, asReferee(room));
    const { seat } = await referee.send("join", { name: "Kim", side: "red" });
    await referee.send("configure", { bot_level: "better" });
    await startCrowdedTurn(referee);
    const pieces = referee.state.position.squares.map((square, piece) => ({ piece, square }));
    if (!hasPerson) {
      await referee.send("remove", { seats: [seat] });
    }
    for (let count = 0; hasPerson && count < 150; ++count) {
      (await greet(origin, room.code, asReferee(room))).pause();
    }
    repeat(500, async () => {
      referee.messages.length = 0;
      if (referee.state.room.status === "over") {
        await referee.send("undo");
      }
      await referee.attempt("correct", { pieces, turn: "red" });
      while (referee.state.phase && referee.state.phase.kind !== "floor") {
        const { prompt, kind } = referee.state.phase;
        await referee.attempt("skip", { prompt, phase: kind });
      }
      note("crowded_turns");
    });
  }
}

async function seatlessPhones({ origin }) {
  const { code } = await createRoom(origin);
  const phones = [];
  while (phones.length < 2000) {
    phones.push(await greet(origin, code, { role: "player" }));
  }
  repeat(10, (turn) => {
    const first = (turn * 20) % phones.length;
    for (const phone of phones.slice(first, first + 20)) {
      phone.send('{"type":"ping","id":1}');
    }
  });
}

/** There are as many as fit in memory. A referee with a key must still get in. */
async function oldRooms({ origin, old, keyed }) {
  const agent = new Agent({ keepAlive: true });
  const read = (turn) => ask(`${origin}/api/rooms/${old[turn % old.length]}`, { agent });
  for (let turn = 0; turn < old.length; ++turn) {
    await read(turn);
  }
  repeat(1, read);
  repeat(1000, async (turn) => {
    const room = keyed[turn % keyed.length];
    const referee = await greet(origin, room.code, asReferee(room));
    const [first] = await once(referee, "message");
    note(JSON.parse(first).type === "error" ? "referees_refused" : "referees_admitted");
    referee.terminate();
  });
}

async function pollingSessions({ origin }) {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  const open = () => ask(`${origin}/api/rooms/BBBBB/poll`, { method: "POST", agent });
  const burst = () => Promise.all(times(100, open));
  for (let opened = 0; opened < 20_000; opened += 100) {
    await burst();
  }
  repeat(0, async () => note(`poll_bursts_${(await burst()).at(-1)}`));
}

function emptyUploads({ origin }) {
  const head = `POST /api/game-file HTTP/1.1\r\nContent-Length: ${2 * 1024 * 1024}`;
  repeat(1000, async () => {
    await Promise.all(times(4, () => sendOnly(origin, head)));
    const body = "1. 11-15 23-19 *";
    note(`uploads_${await ask(`${origin}/api/game-file`, { method: "POST", body })}`);
  });
}

/** In the order in which they are started. */
export const LOADS = {
  oldRooms,
  seatlessPhones,
  crowdedTurns,
  pollingSessions,
  slowReaders,
  emptyUploads,
  longReplays,
  desertedGames,
};
