// Tests of the program as a process. They share the browser tests' server and scripted clients.

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as delay } from "node:timers/promises";
import { Field } from "../browser/support/field.mjs";
import { PATIENCE } from "../browser/support/patience.mjs";
import { isWindows, program } from "../browser/support/server.mjs";

/** Declares a test that gets a running server, started with `flags`. */
export function serverTest(name, flags, body) {
  test(name, async (t) => {
    const field = new Field(null, flags);
    try {
      await field.server.start();
      await body(field, t);
    } finally {
      await field.close();
    }
    assert.deepEqual(field.faults, []);
  });
}

/** The same, for a test that calls `limitResource`, which Windows has nothing like. */
export const limitTest = isWindows ? (name) => test.skip(name) : serverTest;

/** Starts the program. `exited` resolves with its status and all that it printed. */
export function launch(t, args, env = {}) {
  // On a desktop, the program would open the browser of whoever runs the tests.
  const noDesktop = { DISPLAY: "", WAYLAND_DISPLAY: "" };
  const options = { env: { ...process.env, ...noDesktop, ...env }, timeout: 10 * PATIENCE };
  let child;
  const exited = new Promise((resolve) => {
    child = execFile(program, args, options, (_error, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
  });
  t.after(() => child.kill("SIGKILL"));
  return { child, exited };
}

export const run = (t, args, env) => launch(t, args, env).exited;

/** Starts a server, and resolves once it has printed its welcome. */
export async function serve(t, args, env) {
  const { child, exited } = launch(t, args, env);
  let welcome = "";
  child.stdout.on("data", (text) => {
    welcome += text;
  });
  await eventually(() => welcome.includes("Ctrl+C"));
  const origin = /^Listening on (http:\/\/127\.0\.0\.1:\d+)\n/.exec(welcome)[1];
  return { child, exited, welcome, origin };
}

/** Resolves with the swarm's JSON report, its `status` and its `stderr`. */
export async function swarm(t, server, ...flags) {
  const args = ["swarm", "--url", server.origin, "--json", ...flags];
  const { status, stdout, stderr } = await run(t, args);
  return { ...JSON.parse(stdout), status, stderr };
}

export async function scratchFolder(t) {
  const folder = await mkdtemp(join(tmpdir(), "livingboard-test-"));
  t.after(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** Resolves with the first truthy value of `condition`, which is asked again and again. */
export async function eventually(condition) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    const value = await condition();
    if (value) {
      return value;
    }
    assert.ok(Date.now() < deadline, `Time ran out while waiting for ${condition}`);
    await delay(2);
  }
}

export async function metric(server, name) {
  // On a connection of its own: Wine may leave one of a killed server open for good.
  const [response] = await once(get(`${server.origin}/metrics`, { agent: false }), "response");
  const text = Buffer.concat(await response.toArray()).toString();
  return Number(new RegExp(`^livingboard_${name} (\\d+)$`, "m").exec(text)[1]);
}

/** Has the system limit a resource of the running server, such as `nofile`, `fsize` or `data`. */
export function limitResource(server, resource, value) {
  execFileSync("prlimit", ["--pid", String(server.pid), `--${resource}=${value}:`]);
}
