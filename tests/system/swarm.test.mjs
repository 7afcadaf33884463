import assert from "node:assert/strict";
import { cp, rm } from "node:fs/promises";
import { eventually, metric, scratchFolder, serverTest, swarm } from "./support.mjs";

function assertClean({ status, stderr, games_finished, errors, lost }, rooms) {
  assert.deepEqual(
    { status, stderr, games_finished, errors, lost },
    { status: 0, stderr: "", games_finished: rooms, errors: 0, lost: 0 },
  );
}

/** Resolves once this run of the server has played so many rounds, so that games are under way. */
function untilRounds(server, rounds) {
  return eventually(async () => (await metric(server, "rounds_total")) >= rounds);
}

const DEFAULT_RATE = ["--message-burst", "60"];

for (const players of [24, 40]) {
  serverTest(`a swarm of ${players} plays a whole game`, DEFAULT_RATE, async (field, t) => {
    const report = await swarm(t, field.server, "--players", String(players));
    assertClean(report, 1);

    const room = field.room(report.codes[0]);
    const { seats, position } = await room.view();
    assert.equal(seats.filter((seat) => seat.holder === "phone").length, players);
    assert.ok(position.result);
    const causes = (await room.replay()).frames.map((frame) => frame.step.cause);
    assert.ok(causes.includes("tag") && causes.includes("orders"));
    assert.equal(report.rounds, causes.filter((cause) => /move|orders/.test(cause)).length);
  });
}

for (const [game, cause] of [
  ["enchanted", "place"],
  ["classic", "move"],
]) {
  serverTest(`a swarm plays ${game} checkers`, DEFAULT_RATE, async (field, t) => {
    const report = await swarm(t, field.server, "--game", game, "--rooms", "3");
    assertClean(report, 3);
    const replay = await field.room(report.codes[0]).replay();
    assert.deepEqual([replay.game, replay.frames[1].step.cause], [game, cause]);
  });
}

for (const [game, players, cause] of [
  ["tag", 24, "orders"],
  ["enchanted", 40, "place"],
  ["classic", 12, "move"],
]) {
  serverTest(`two captains play ${game} with ${players} pieces`, DEFAULT_RATE, async (field, t) => {
    const flags = ["--captains", "--game", game, "--players", String(players), "--rooms", "3"];
    const report = await swarm(t, field.server, ...flags);
    assertClean(report, 3);

    const room = field.room(report.codes[0]);
    const { seats, position } = await room.view();
    const phones = seats.filter((seat) => seat.holder === "phone");
    assert.deepEqual(phones.map(({ side, captain }) => [side, captain]).sort(), [
      ["red", true],
      ["white", true],
    ]);
    assert.equal(seats.filter((seat) => seat.led_by).length, players);
    assert.ok(position.result);

    const replays = await Promise.all(report.codes.map((code) => field.room(code).replay()));
    const steps = replays.flatMap(({ frames }) => frames.map((frame) => frame.step));
    const hasWalker = (step) => step.events.some((event) => event.kind === "go");
    assert.ok(steps.some((step) => step.cause === cause && hasWalker(step)));
  });
}

serverTest("captains lose nothing to kills in mid-game", DEFAULT_RATE, async ({ server }, t) => {
  const report = swarm(t, server, "--captains", "--rooms", "20");
  for (let kills = 0; kills < 5; kills += 1) {
    await untilRounds(server, 1 + kills);
    await server.restart("SIGKILL");
  }
  assertClean(await report, 20);
});

serverTest("20 rooms lose nothing to 20 kills in mid-game", DEFAULT_RATE, async ({ server }, t) => {
  const report = swarm(t, server, "--rooms", "20");
  for (let kills = 0; kills < 20; kills += 1) {
    await untilRounds(server, 1 + (kills % 4));
    await server.restart("SIGKILL");
  }
  await untilRounds(server, 1);
  assertClean(await report, 20);
});

serverTest("a server that forgets steps is found out", [], async ({ server }, t) => {
  const older = await scratchFolder(t);
  const report = swarm(t, server, "--rooms", "10");
  await untilRounds(server, 1);
  await server.kill();
  await cp(server.data, older, { recursive: true });

  // With more rounds than rooms, some room has shown one and gone on to the next.
  await server.start();
  await untilRounds(server, 11);
  await server.kill();
  await rm(server.data, { recursive: true });
  await cp(older, server.data, { recursive: true });
  await server.start();

  const { status, lost } = await report;
  assert.equal(status, 1);
  assert.ok(lost > 0);
});

serverTest("a server that forgets whole rooms is found out", [], async ({ server }, t) => {
  const report = swarm(t, server, "--rooms", "10");
  await untilRounds(server, 1);
  await server.kill();
  await rm(server.data, { recursive: true });
  await server.start();

  const { status, lost, stderr } = await report;
  assert.equal(status, 1);
  assert.ok(lost > 24);
  assert.match(stderr, /no longer has the room/);
});

serverTest("a swarm needs the host key, if any", ["--host-key", "k"], async ({ server }, t) => {
  const refused = await swarm(t, server);
  assert.equal(refused.status, 1);
  assert.match(refused.stderr, /wrong_host_key/);
  assertClean(await swarm(t, server, "--players", "8", "--host-key", "k"), 1);
});

serverTest("a swarm gives up on a server that is stuck or gone", [], async ({ server }, t) => {
  process.kill(server.pid, "SIGSTOP");
  const stuck = await swarm(t, server, "--patience", "300ms");
  await server.kill();
  const gone = await swarm(t, server, "--patience", "300ms");

  for (const { status, errors, stderr } of [stuck, gone]) {
    assert.deepEqual({ status, errors }, { status: 1, errors: 1 });
    assert.ok(stderr.includes(`no server answers at ${server.origin}`), stderr);
  }
});
