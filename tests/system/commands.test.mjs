import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import jsQR from "jsqr";
import { isWindows } from "../browser/support/server.mjs";
import { eventually, launch, run, scratchFolder, serve, serverTest } from "./support.mjs";

const LOOPBACK = ["--address", "127.0.0.1", "--port", "0"];
const ONE_SENTENCE = /^[^\n]+\.\n$/;

/** Reads a QR code that is drawn in half blocks, as a camera on a dark terminal would. */
function scanTerminal(text) {
  const scale = 4;
  const lines = text.split("\n").filter((line) => line.includes("█"));
  const rows = lines.flatMap((line) =>
    ["█▀", "█▄"].map((light) => [...line].map((block) => (light.includes(block) ? 255 : 0))),
  );
  const enlarged = rows.flatMap((row) =>
    Array(scale).fill(row.flatMap((shade) => Array(scale).fill(shade))),
  );
  const pixels = enlarged.flat().flatMap((shade) => [shade, shade, shade, 255]);
  return jsQR(Uint8ClampedArray.from(pixels), enlarged[0].length, enlarged.length)?.data;
}

test("--version and --help succeed, and the help has examples", async (t) => {
  const version = await run(t, ["--version"]);
  assert.equal(version.status, 0);
  assert.match(version.stdout, /^livingboard \d+\.\d+\.\d+\n$/);

  const help = await run(t, ["--help"]);
  assert.equal(help.status, 0);
  assert.match(help.stdout, /serve.*swarm.*simulate.*adjudicate.*perft.*Examples:/s);
});

test("every option of serve has a variable, and is in the docs", async (t) => {
  const docs = await Promise.all(
    ["commands", "limits"].map((page) =>
      readFile(new URL(`../../docs/${page}.md`, import.meta.url), "utf8"),
    ),
  );
  const { stdout } = await run(t, ["serve", "--help"]);
  const names = [...stdout.matchAll(/^ {2}--([a-z-]+)/gm)].map((match) => match[1]);
  assert.ok(names.includes("port") && names.includes("keep-time"));
  for (const name of names) {
    assert.ok(stdout.includes(`LIVINGBOARD_${name.toUpperCase().replaceAll("-", "_")}`), name);
    assert.ok(docs.join().includes(`\`--${name}`), `--${name} is not documented`);
  }
});

test("wrong usage exits with 2, and one sentence that names the mistake", async (t) => {
  const mistakes = [
    [["dance"], "dance"],
    [["--colour"], "--colour"],
    [["serve", "--port", "65536"], "--port"],
    [["serve", "--port", "-1"], "--port"],
    [["serve", "--address", "nowhere"], "--address"],
    [["serve", "--public-url", "board.example"], "--public-url"],
    [["serve", "--trusted-proxy", "10.0.0.0/40"], "--trusted-proxy"],
    [["serve", "--keep-time", "30"], "--keep-time"],
    [["serve"], "--max-rooms", { LIVINGBOARD_MAX_ROOMS: "many" }],
    [["swarm"], "--url"],
    [["swarm", "--url", "https://127.0.0.1"], "--url"],
    [["simulate", "--game", "chess"], "--game"],
    [["simulate", "--players", "41"], "--players"],
    [["simulate", "--size", "7"], "--size"],
    [["simulate", "--size", "6", "--players", "14"], "--players"],
    [["swarm", "--url", "http://127.0.0.1:1", "--captains", "--players", "8"], "--players"],
    [["perft"], "DEPTH"],
  ];
  for (const [args, culprit, env] of mistakes) {
    const { status, stdout, stderr } = await run(t, args, env);
    assert.deepEqual({ args, status, stdout }, { args, status: 2, stdout: "" }, stderr);
    assert.match(stderr, ONE_SENTENCE);
    assert.ok(stderr.includes(culprit), stderr);
  }
});

test("perft, simulate and adjudicate take their arguments and input", async (t) => {
  assert.equal((await run(t, ["perft", "4"], { LIVINGBOARD_PORT: "unread" })).stdout, "1469\n");

  const options = ["--option", "stage_one=off", "--option", "max_rounds=1"];
  const simulated = await run(t, ["simulate", "--games", "3", ...options, "--json"]);
  assert.equal(JSON.parse(simulated.stdout).cut_off, 3);

  const small = ["simulate", "--size", "6", "--games", "20", "--json"];
  const filled = await run(t, small);
  assert.equal(JSON.parse(filled.stdout).games, 20);
  assert.equal(filled.stdout, (await run(t, [...small, "--players", "12"])).stdout);
  assert.notEqual(filled.stdout, (await run(t, [...small, "--players", "8"])).stdout);

  const { child, exited } = launch(t, ["adjudicate"]);
  const position = { red: [1, 10], white: [31, 32], it: 10 };
  child.stdin.end(`${JSON.stringify({ game: "tag", position, orders: [[10, 14]] })}\n`);
  assert.equal(JSON.parse((await exited).stdout).outcomes[10], "moved");
});

test("with no arguments it serves, as the environment says", async (t) => {
  const home = await scratchFolder(t);
  const { child, exited, welcome, origin } = await serve(t, [], {
    ...(isWindows ? { LIVINGBOARD_DATA: join(home, "livingboard") } : { XDG_DATA_HOME: home }),
    LIVINGBOARD_ADDRESS: "127.0.0.1",
    LIVINGBOARD_PORT: "0",
    LIVINGBOARD_PUBLIC_URL: "https://board.example/",
    LIVINGBOARD_HOST_KEY: "sesame",
    LIVINGBOARD_MAX_REPLAY_BYTES: "1234",
    LIVINGBOARD_TRUSTED_PROXY: "10.0.0.0/8,::1",
    LIVINGBOARD_DEMO: "false",
  });
  const info = await (await fetch(`${origin}/api/server`)).json();
  assert.deepEqual(
    [info.addresses, info.needs_host_key, info.max_replay_bytes],
    [["https://board.example"], true, 1234],
  );
  assert.equal(scanTerminal(welcome), "https://board.example");
  assert.ok(existsSync(join(home, "livingboard", "livingboard.db")));

  child.kill("SIGINT");
  const { status, stdout, stderr } = await exited;
  assert.equal(status, 0);
  assert.doesNotMatch(stdout + stderr, /sesame|demo/);
});

test("as in a container, it prints no address or QR code of its own", async (t) => {
  const { welcome } = await serve(t, [...LOOPBACK, "--data", await scratchFolder(t)], {
    LIVINGBOARD_HIDE_ADDRESSES: "true",
  });
  assert.match(welcome, /open this computer's address on its network, not localhost/);
  assert.doesNotMatch(welcome, /Open http|█/);
});

test("a flag beats its variable, and --pages replaces the pages", async (t) => {
  const [data, pages] = [await scratchFolder(t), await scratchFolder(t)];
  await writeFile(join(pages, "home.html"), "another home");
  const { origin } = await serve(t, [...LOOPBACK, "--data", data, "--pages", pages], {
    LIVINGBOARD_PAGES: "/nowhere",
  });
  assert.equal(await (await fetch(origin)).text(), "another home");
});

serverTest("every page is built in, with all that it loads", [], async ({ server }) => {
  const paths = ["/", "/BCDFG", "/BCDFG/watch", "/BCDFG/referee", "/replay", "/print"];
  for (const path of paths) {
    const page = await fetch(server.origin + path);
    assert.equal(page.status, 200, path);
    assert.equal(page.headers.get("content-encoding"), "gzip");
    const assets = [...(await page.text()).matchAll(/(?:src|href)="([^"]+)"/g)];
    assert.ok(assets.length >= 2, path);
    for (const [, asset] of assets) {
      const response = await fetch(server.origin + asset);
      assert.equal(response.status, 200, asset);
      assert.notEqual(await response.text(), "");
    }
  }
});

serverTest("a server that cannot start exits with 1, and says why", [], async ({ server }, t) => {
  const folder = await scratchFolder(t);
  await writeFile(join(folder, "file"), "");
  const failures = [
    [["--address", "127.0.0.1", "--port", String(server.port), "--data", folder], /is in use/],
    [[...LOOPBACK, "--data", server.data], /Another server is using/],
    [[...LOOPBACK, "--data", join(folder, "file", "data")], /Cannot write to the data folder/],
    [[...LOOPBACK, "--data", folder, "--pages", join(folder, "none")], /no pages/],
  ];
  for (const [args, reason] of failures) {
    const { status, stdout, stderr } = await run(t, args);
    assert.deepEqual({ status, stdout }, { status: 1, stdout: "" });
    assert.match(stderr, ONE_SENTENCE);
    assert.match(stderr, reason);
  }
});

serverTest(
  "--demo plays a room of bots, and deletes it on exit",
  ["--demo", "--host-key", "sesame"],
  async (field) => {
    const link = await eventually(() => /demo at \S+\/(\w{5})\/watch\n/.exec(field.server.log));
    const room = field.room(link[1]);
    const spectator = await room.spectator();
    assert.deepEqual(
      spectator.state.seats.map((seat) => seat.holder),
      Array(24).fill("bot"),
    );
    assert.equal(spectator.state.room.status, "playing");

    await field.server.restart("SIGTERM");
    await assert.rejects(room.view(), /unknown_room/);
  },
);
