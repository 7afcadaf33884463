// What an operator needs: metrics, logs, backups and shards.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFile, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { isWindows } from "../browser/support/server.mjs";
import { eventually, metric, run, scratchFolder, serverTest, swarm } from "./support.mjs";
import { Table } from "./table.mjs";

serverTest("the metrics pass promtool, and name nobody", [], async (field) => {
  const table = await Table.start(field);
  await table.playRound();
  await table.playRound();
  const text = await (await fetch(`${field.server.origin}/metrics`)).text();

  execFileSync("promtool", ["check", "metrics"], { input: text });
  assert.doesNotMatch(text, new RegExp(`Kim|${table.room.code}`));
  assert.match(text, /^livingboard_round_seconds_bucket\{le="\+Inf"\} 2$/m);
  assert.equal(await metric(field.server, "connections"), 5);
  assert.ok((await metric(field.server, "commit_seconds_count")) > 2);
});

serverTest("the log can be JSON", ["--log-format", "json"], async ({ server }) => {
  await server.kill("SIGTERM");
  const entries = server.log.match(/^\{.*$/gm).map((line) => JSON.parse(line));
  assert.deepEqual(
    entries.map(({ level, message }) => `${level} ${message}`),
    [`info Serving on port ${server.port}`, "info Stopping"],
  );
  assert.ok(Date.parse(entries[0].time) > 0);
});

serverTest("the log names the cure for a proxy that hides Host, once", [], async ({ server }) => {
  for (let count = 0; count < 3; ++count) {
    const request = { method: "POST", headers: { origin: "http://board.example" }, body: "{}" };
    assert.equal((await fetch(`${server.origin}/api/rooms`, request)).status, 403);
  }
  await server.kill("SIGTERM");
  assert.equal(server.log.match(/--public-url, or pass Host on/g).length, 1);
});

serverTest("a backup taken while games run restores them", [], async (field, t) => {
  const { server } = field;
  const table = await Table.start(field);
  await table.playRound("step");
  const history = await table.room.replay();
  const copy = join(await scratchFolder(t), "it's a copy.db");

  const report = swarm(t, server, "--rooms", "10");
  await eventually(async () => (await metric(server, "rounds_total")) > 5);
  assert.equal((await run(t, ["backup", copy], { LIVINGBOARD_DATA: server.data })).status, 0);
  const { codes, errors } = await report;
  assert.equal(errors, 0);
  if (!isWindows) assert.equal((await stat(copy)).mode & 0o777, 0o600);
  await table.playRound();

  await server.kill();
  for (const name of await readdir(server.data)) {
    await rm(join(server.data, name));
  }
  await copyFile(copy, join(server.data, "livingboard.db"));
  await server.start();
  await table.reconnect();
  assert.deepEqual(await table.room.replay(), history);
  await table.referee.send("resume");
  await table.playRound();
  for (const code of codes) {
    assert.equal((await field.room(code).view()).room.code, code);
  }
});

test("a backup that cannot be made leaves no file, and overwrites none", async (t) => {
  const [data, target] = [await scratchFolder(t), await scratchFolder(t)];
  const refusal = async (name, reason) => {
    const { status, stderr } = await run(t, ["backup", "--data", data, join(target, name)]);
    assert.equal(status, 1);
    assert.match(stderr, reason);
  };
  await refusal("copy.db", /^Cannot read .*--data/);
  await writeFile(join(data, "livingboard.db"), "not a database".repeat(100));
  await refusal("copy.db", /^Cannot copy /);
  await refusal("nowhere/copy.db", /^Cannot write /);
  await writeFile(join(target, "old.db"), "precious");
  await refusal("old.db", /exists already/);
  assert.deepEqual(await readdir(target), ["old.db"]);
  assert.equal(await readFile(join(target, "old.db"), "utf8"), "precious");
});

serverTest("a shard's codes begin with its letters", ["--shard", "bZ"], async (field, t) => {
  const initials = new Set();
  for (let count = 0; count < 60; ++count) {
    initials.add((await field.createRoom()).code[0]);
  }
  assert.deepEqual([...initials].sort(), ["B", "Z"]);
  assert.equal((await run(t, ["serve", "--shard", "AB"])).status, 2);
});

test("the manual page has every command, and every option that is no limit", async (t) => {
  const page = await readFile(new URL("../../packaging/livingboard.1", import.meta.url), "utf8");
  const commands = (await run(t, ["--help"])).stdout.split("Subcommands:")[1].split("Examples:")[0];
  const options = (await run(t, ["serve", "--help"])).stdout.split("Limits:")[0];
  const words = [...commands.match(/(?<=^ {2})\w+/gm), ...options.match(/(?<=^ {2})--[\w-]+/gm)];
  assert.ok(words.length > 15);
  assert.deepEqual(
    words.filter((word) => !page.replaceAll("\\-", "-").includes(word)),
    ["--pages"],
  );
});
