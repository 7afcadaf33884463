// Records what a release must go on understanding: a conversation for each game, the replay that it
// makes, and the database in which those games are still in play. Run it once, and never edit that.
//
// usage: node tests/system/releases/record.mjs VERSION

import { copyFile, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Field } from "../../browser/support/field.mjs";
import { Conversation } from "./conversation.mjs";

const referee = (type, fields) => ["referee", { type, ...fields }];
/** Seats 1 to 4 are those of the phones a to d, and play the pieces 0, 2, 1 and 3. */
const phone = (who, type, fields) => [
  who,
  { type, seat: " abcd".indexOf(who), prompt: "$prompt", ...fields },
];
const arrange = (squares, more) =>
  referee("correct", { pieces: squares.map((square, piece) => ({ piece, square })), ...more });
const move = (who, choice) => [phone(who, "hand", { up: true }), phone(who, "answer", { choice })];

const opening = (options) => [
  referee("hello", { version: 1, role: "referee", key: "$key" }),
  referee("configure", { pace: "instant", options }),
  referee("undo"),
  ...[..."abcd"].flatMap((who) => [
    [who, { type: "hello", version: 1, role: "player" }],
    [who, { type: "join", name: `Zoë ${who}` }],
  ]),
  referee("start"),
];

const SCRIPTS = {
  tag: [
    ...opening({ fuse: 9 }),
    ...move("c", 0),
    arrange([10, 1, 18, 32], { it: 0 }),
    ...[..."abcd"].map((who) => phone(who, "ready", { prompt: undefined })),
    phone("a", "answer", { choice: 1 }),
    phone("b", "answer", { choice: 1, prompt: 1 }),
    ["a", { type: "hello", version: 1, role: "player", tokens: ["$token"] }],
    ...[..."bcd"].map((who) => phone(who, "answer", { choice: 0 })),
    phone("a", "count"),
    referee("undo", { steps: 1 }),
    ["watcher", { type: "hello", version: 1, role: "spectator" }],
    ["watcher", { type: "pause" }],
    referee("hand_over", { seat: 4, to: "phone" }),
    ["e", { type: "hello", version: 1, role: "player" }],
    ["e", { type: "claim", ticket: "$ticket" }],
  ],
  enchanted: [
    ...opening({ deal: "by_square" }),
    arrange([1, 24, 14, 9], { turn: "red" }),
    ...move("c", 2),
    phone("c", "answer", { choice: 1 }),
    referee("rename", { seat: 1, name: "<Kim>" }),
  ],
  classic: [
    ...opening({ fen: "B:W32,15:B1,10" }),
    phone("a", "hand", { up: true }),
    phone("c", "answer", { choice: 0 }),
    referee("pause"),
    referee("resume"),
  ],
};

const hello = (who) => [
  who,
  { type: "hello", version: 1, role: "player", features: ["walks", "taps", "guesses"] },
];
const forSeat = (who, seat, type, fields) => [who, { type, seat, prompt: "$prompt", ...fields }];

/** Further conversations, named by their game and their topic. */
const TOPICS = {
  "tag-pointing": [
    referee("hello", { version: 1, role: "referee", key: "$key" }),
    referee("configure", {
      orders_by: "pointing",
      pace: "manual",
      name: "5B",
      keep: true,
      pictures: true,
    }),
    referee("enrol", { people: ["Ada", "Ben", "Cleo", "Dev", "Elif"].map((name) => ({ name })) }),
    referee("set_absent", { seats: [5], absent: true }),
    referee("wait_for", { seat: 2, wait: true }),
    referee("wait_for", { seat: 2, wait: false }),
    referee("start"),
    arrange([10, 1, 18, 32], { it: 0 }),
    ...["walk", "orders", "countdown"].map((phase) => referee("skip", { phase })),
    forSeat("referee", 1, "answer", { choice: 0 }),
    forSeat("referee", 1, "withdraw"),
    forSeat("referee", 3, "answer", { choice: 0 }),
    referee("skip", { phase: "point" }),
    hello("a"),
    ["a", { type: "join", seat: 1 }],
  ],
  "classic-captains": [
    referee("hello", { version: 1, role: "referee", key: "$key" }),
    referee("configure", { captains: 2, size: 6 }),
    ...[
      ["a", "red"],
      ["b", "white"],
    ].flatMap(([who, side]) => [
      hello(who),
      [who, { type: "join", name: `Zoë ${who}`, side, captain: true }],
    ]),
    forSeat("a", 6, "answer", { choice: 0 }),
    forSeat("a", 1, "propose", { what: "take_back" }),
    ["b", { type: "respond", seat: 2, what: "take_back", accept: true }],
    ["b", { type: "resign", seat: 2 }],
  ],
};

const folder = new URL(`${process.argv[2]}/`, import.meta.url);
const save = (name, lines) =>
  writeFile(new URL(name, folder), lines.map((line) => `${JSON.stringify(line)}\n`).join(""));

await mkdir(folder);
const field = new Field(null, []);
await field.server.start();
const rooms = [];
for (const [name, script] of Object.entries({ ...SCRIPTS, ...TOPICS })) {
  const [game] = name.split("-");
  const room = await field.createRoom({ game });
  const conversation = new Conversation(room);
  const held = {};
  const lines = [];
  for (const [who, command] of script) {
    const { reply, state } = await conversation.say(who, command);
    const isNew = ([key, section]) => !isDeepStrictEqual(section, held[who]?.[key]);
    // What a coin has decided would differ the next time.
    const news = state.position?.coin ? [] : Object.entries(state).filter(isNew);
    held[who] = state.position?.coin ? {} : state;
    lines.push({ who, command, reply, state: Object.fromEntries(news) });
  }
  await save(`${name}.jsonl`, lines);
  if (name in TOPICS) continue;
  await save(`${game}.replay.json`, [await room.replay()]);
  const { token, state } = conversation.clients.a;
  rooms.push({ game, code: room.code, key: room.key, token, settings: state.room.settings });
}
await save("rooms.json", [rooms]);
await field.server.kill("SIGTERM");
await copyFile(join(field.server.data, "livingboard.db"), new URL("livingboard.db", folder));
await field.close();
