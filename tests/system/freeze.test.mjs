import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { serverTest } from "./support.mjs";
import { Table } from "./table.mjs";

/** A little more than the server takes for a mere stall. */
const FREEZE_MS = 5500;

serverTest("after the process was frozen, a game is paused where it was", [], async (field) => {
  const { referee } = await Table.start(field);
  await referee.send("configure", { pace: "fast" });
  const { position } = referee.state;

  process.kill(field.server.pid, "SIGSTOP");
  await delay(FREEZE_MS);
  process.kill(field.server.pid, "SIGCONT");

  await referee.until(({ room }) => room.pause === "restart");
  assert.deepEqual(referee.state.position, position);
});
