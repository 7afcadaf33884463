import assert from "node:assert/strict";
import { once } from "node:events";
import { copyFile, readdir, readFile } from "node:fs/promises";
import { connect } from "node:net";
import { join } from "node:path";
import { eventually, limitResource, limitTest, metric, serverTest } from "./support.mjs";
import { Table } from "./table.mjs";

const schema = await readFile(new URL("../../protocol/schema.json", import.meta.url));
const { definitions } = JSON.parse(schema);

serverTest("scenario 12: 60 devices behind one address reconnect at once", [], async (field) => {
  const room = await field.createRoom();
  const phones = await room.players(Array.from({ length: 60 }, (_, index) => `Child ${index}`));
  await field.server.restart();

  // Not even a prankster at the same address, who has used up its guesses, keeps them out.
  await eventually(async () => {
    const guess = await fetch(`${field.server.origin}/api/rooms/ZZZZZ`);
    return (await guess.json()).code === "too_many_attempts";
  });
  const resumed = await Promise.all(
    phones.map(({ token }) => room.connect({ role: "player", tokens: [token] })),
  );
  assert.deepEqual(
    resumed.map((phone) => phone.state.you[0].seat),
    phones.map((phone) => phone.seat),
  );
});

serverTest("scenario 15: a server killed in mid-round returns paused", [], async (field) => {
  const table = await Table.start(field);
  await table.playRound("step");
  await table.phones[0].choose();
  const shown = () => table.phones.map((phone) => [phone.state.position, phone.own().instruction]);
  const before = shown();
  const { prompt } = table.referee.state.phase;
  const history = await table.room.replay();

  await field.server.restart("SIGKILL");
  await table.reconnect();

  assert.equal(table.referee.state.room.pause, "restart");
  assert.equal(table.referee.state.phase.prompt, prompt);
  assert.deepEqual(shown(), before);
  assert.deepEqual(await table.room.replay(), history);
  await table.referee.send("resume");
  await table.playRound();
});

limitTest("scenario 18: on a full disk play goes on, and saving catches up", [], async (field) => {
  const { server } = field;
  const table = await Table.start(field);

  const health = async () => (await fetch(`${server.origin}/healthz`)).text();
  limitResource(server, "fsize", 1);
  await table.playRound("step");
  await table.playRound();
  assert.equal(table.referee.state.room.saving, false);
  assert.equal(await metric(server, "saving"), 0);
  assert.equal(await health(), "not saving\n");

  limitResource(server, "fsize", "unlimited");
  await table.referee.until(({ room }) => room.saving);
  assert.equal(await health(), "ok\n");
  const { position } = table.referee.state;
  await server.restart("SIGKILL");
  assert.deepEqual((await table.room.view()).position, position);
  assert.match(server.log, /not being saved.*being saved again/s);
});

limitTest("scenario 19: out of descriptors, it serves on and accepts later", [], async (field) => {
  const { server } = field;
  const table = await Table.start(field);
  const startedAt = Date.now();

  limitResource(server, "nofile", 64);
  const crowd = Array.from({ length: 100 }, () => connect(server.port, "127.0.0.1"));
  await Promise.all(crowd.map((socket) => once(socket, "connect")));
  await eventually(() => server.log.includes("Cannot accept new connections"));
  await table.playRound("step");
  assert.equal(table.referee.state.room.saving, true);

  for (const socket of crowd) {
    socket.destroy();
  }
  await table.room.spectator();
  // It waits a tenth of a second after each failure. A spin would count thousands in that time.
  const failures = await metric(server, "failed_accepts_total");
  assert.ok(failures >= 1 && failures <= 1 + (Date.now() - startedAt) / 90, `${failures}`);
});

serverTest("SIGTERM saves and tells every client, and no secret is logged", [], async (field) => {
  const table = await Table.start(field, ["Kimberley", "Leopold", "Samira", "Adaeze"]);
  await table.playRound("step");
  const { position } = table.referee.state;
  const { pid } = field.server;

  await field.server.restart("SIGTERM");
  assert.notEqual(field.server.pid, pid);
  for (const client of [table.referee, ...table.phones]) {
    await client.until(() => client.closed);
    assert.deepEqual(client.messages.at(-1), { type: "bye", reason: "shutdown" });
  }
  assert.deepEqual((await table.room.view()).position, position);
  for (const secret of [table.room.key, table.phones[0].token, "Kimberley"]) {
    assert.ok(!field.server.log.includes(secret));
  }
});

serverTest("the disk never holds a secret, nor a deleted room's names", [], async (field) => {
  const { data } = field.server;
  const isOnDisk = async (text) => {
    const files = await Promise.all(
      (await readdir(data)).map((name) => readFile(join(data, name))),
    );
    return files.some((bytes) => bytes.includes(text));
  };
  const table = await Table.start(field, ["Kimberley", "Leopold", "Samira", "Adaeze"]);
  await table.playRound();
  assert.ok(await isOnDisk("Kimberley"));
  assert.ok(!(await isOnDisk(table.room.key)) && !(await isOnDisk(table.phones[0].token)));

  await table.referee.send("delete_room");
  assert.ok(!(await isOnDisk("Kimberley")));
});

const UNSENT_BYTES = 16_000;
const LITTLE_UNSENT = ["--max-unsent-bytes", String(UNSENT_BYTES)];

serverTest("a snapshot beyond the unsent limit still arrives", LITTLE_UNSENT, async (field) => {
  const room = await field.createRoom({ game: "enchanted" });
  // Nothing in White's pool hinders a jump.
  const pool = definitions.BasicPower.enum.filter((id) => !/hold|phalanx|poison/.test(id));
  const options = { deal: "preset", pool, red_powers: ["energize"] };
  const referee = await room.referee({ pace: "manual", size: 10, options });
  const { token } = await room.player("Kim", "red");
  await referee.send("set_bots", { per_side: 16 });
  await referee.send("start");
  await referee.skip();
  await referee.send("pause");
  // A king that can jump these in a hundred orders, and then go anywhere.
  const lattice = [7, 17, 27, 37].flatMap((first) => [first, first + 1, first + 2, first + 3]);
  const squares = [11, ...Array(15).fill(0), ...lattice];
  const pieces = squares.map((square, piece) => ({ piece, square, king: piece === 0 }));
  await referee.send("correct", { pieces, turn: "red" });
  await referee.send("resume");
  await referee.skipTo("floor");

  const phone = await room.connect({ role: "player", tokens: [token] });
  assert.ok(JSON.stringify(phone.state.you[0].choices).length > 1.5 * UNSENT_BYTES);

  const post = (path, session, body) => {
    const request = { method: "POST", headers: { "X-Session": session }, body };
    return fetch(`${field.server.origin}/api/rooms/${room.code}/poll${path}`, request);
  };
  const { session } = await (await post("", "")).json();
  const hello = { type: "hello", version: 1, role: "player", tokens: [token] };
  await post("/send", session, JSON.stringify(hello));
  assert.equal((await (await post("/receive", session)).json()).at(-1).type, "ack");
});

// The fixture would otherwise be deleted for its age.
const KEEP_FOR_GOOD = ["--keep-time", "36000d"];

serverTest("a game that was stored by version 1 plays on", KEEP_FOR_GOOD, async (field) => {
  const fixture = (name) => new URL(`../store/fixtures/${name}`, import.meta.url);
  const { code, key, phones, position } = JSON.parse(await readFile(fixture("version-1.json")));
  await field.server.kill("SIGTERM");
  await copyFile(fixture("version-1.db"), join(field.server.data, "livingboard.db"));
  await field.server.start();

  const table = new Table(field.room(code, key), null, phones);
  await table.reconnect();
  assert.deepEqual(table.referee.state.position, position);
  await table.referee.send("resume");
  await table.playRound();
});
