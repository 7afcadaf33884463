// One game, carried on by each system in turn from the files that the last one left.

import assert from "node:assert/strict";
import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Field } from "../browser/support/field.mjs";
import { Table } from "../system/table.mjs";

const runner = (target) => fileURLToPath(new URL(`run/${target}`, import.meta.url));

test("a database moves between the systems unchanged", async (t) => {
  const field = new Field(null, []);
  const { server } = field;
  t.after(() => field.close());
  server.data = await mkdtemp(join(process.env.LIVINGBOARD_TEST_ROOT, "tmp", "moving-"));
  server.program = runner("linux-x64");
  await server.start();
  const table = await Table.start(field);
  await table.playRound("step");

  for (const target of ["windows-x64", "linux-arm64", "linux-x64"]) {
    const history = await table.room.replay();
    server.program = runner(target);
    await server.restart("SIGKILL");
    await table.reconnect();
    assert.deepEqual(await table.room.replay(), history, target);
    await table.referee.send("resume");
    await table.playRound();
  }
  assert.equal(table.referee.state.position.round, 5);
  assert.deepEqual(field.faults, []);
});
