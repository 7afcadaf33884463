// The program as a double click starts it: with no arguments, on a desktop with a make-believe browser.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { isWindows } from "../browser/support/server.mjs";
import { eventually, run, scratchFolder, serve } from "./support.mjs";

/** Another program, on a port of its own unless it is given one. */
async function otherProgram(t, port = 0) {
  const server = createServer().listen(port, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close());
  return { port: server.address().port, quit: () => once(server.close(), "close") };
}

/** A desktop whose usual port is a free one of loopback's. `opened` lists what its browser got. */
async function desktop(t) {
  const home = await scratchFolder(t);
  const [data, log] = [join(home, "Zoë's 5B 班"), join(home, "opened")];
  // Like a real one, this browser outlives the server.
  // Wine hands it the server's own streams, which Windows would not.
  const letGo = isWindows ? "exec >/dev/null 2>&1" : "";
  const browser = `#!/bin/sh\n${letGo}\necho "$1" >>${log}\nwhile [ -e ${log} ]; do sleep 0.1; done\n`;
  await writeFile(join(home, "xdg-open"), browser, { mode: 0o755 });
  await writeFile(log, "");

  const { port, quit } = await otherProgram(t);
  await quit();
  await mkdir(data);
  await writeFile(join(data, "port.txt"), `${port}\n`);
  const env = {
    PATH: `${home}:${process.env.PATH}`,
    WAYLAND_DISPLAY: "make-believe",
    LIVINGBOARD_ADDRESS: "127.0.0.1",
    LIVINGBOARD_DATA: data,
  };
  const opened = (count) =>
    eventually(() => {
      const urls = readFileSync(log, "utf8").match(/http:\/\/[\d.:]+/g) ?? [];
      return urls.length >= count && urls;
    });
  return { env, data, port, usual: `http://127.0.0.1:${port}`, opened };
}

async function stop({ child, exited }, signal = "SIGINT") {
  child.kill(signal);
  const ending = await exited;
  assert.equal(ending.status, 0);
  return ending;
}

test("it opens the start page, and a second start opens the same one", async (t) => {
  const { env, data, usual, opened } = await desktop(t);
  const { welcome } = await serve(t, [], env);
  assert.deepEqual(await opened(1), [usual]);
  assert.equal((await fetch(usual)).status, 200);
  assert.ok(welcome.includes(`saved in ${data}.`), welcome);
  assert.ok(existsSync(join(data, "livingboard.db")));

  const second = await run(t, [], env);
  assert.deepEqual(
    [second.status, second.stdout],
    [0, `Living Board is already running, at ${usual}\n`],
  );
  assert.deepEqual(await opened(2), [usual, usual]);
});

test("it finds a server that was started with arguments, which opened nothing", async (t) => {
  const { env, data, port, opened } = await desktop(t);
  const { origin } = await serve(t, ["--port", "0"], env);
  assert.equal((await run(t, [], env)).status, 0);
  assert.deepEqual(await opened(1), [origin]);
  assert.equal(Number(readFileSync(join(data, "port.txt"), "utf8")), port);
});

test("it takes a later port if the usual one is in use, and keeps to that", async (t) => {
  const { env, port, opened } = await desktop(t);
  const other = await otherProgram(t, port);
  const moved = await serve(t, [], env);
  assert.ok(Number(new URL(moved.origin).port) > port);
  assert.match(moved.welcome, new RegExp(`Another program has port ${port}, .* poster`));
  await opened(1);
  await stop(moved);

  await other.quit();
  const again = await serve(t, [], env);
  assert.doesNotMatch(again.welcome, /Another program/);
  assert.deepEqual(await opened(2), [moved.origin, moved.origin]);
});

test("a port that was asked for is never swapped for another", async (t) => {
  const { env } = await desktop(t);
  const { port } = await otherProgram(t);
  const { status, stderr } = await run(t, [], { ...env, LIVINGBOARD_PORT: String(port) });
  assert.equal(status, 1);
  assert.match(stderr, new RegExp(`^Port ${port} is in use`));
});

test("a backup and a game file may have paths with spaces and accents", async (t) => {
  const { env, data } = await desktop(t);
  await serve(t, ["--port", "0"], env);
  const copy = join(data, "copie d'été 班.db");
  assert.equal((await run(t, ["backup", "--data", data, copy])).status, 0);
  assert.match(readFileSync(copy, "latin1"), /^SQLite format 3/);
  const games = join(data, "parties d'été 班.pdn");
  await writeFile(games, "1. 11-15 23-19 *\n");
  assert.equal((await run(t, ["pdn", games])).status, 0);
});

test("closing its terminal saves and stops", { skip: isWindows }, async (t) => {
  const { env } = await desktop(t);
  const { stderr } = await stop(await serve(t, [], env), "SIGHUP");
  assert.match(stderr, /Stopping/);
});
