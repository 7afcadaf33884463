// What each release said and stored must still hold. A later one may only add to it.

import assert from "node:assert/strict";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { importSource } from "../web/source.mjs";
import { assertStillHolds, repeatConversation } from "./releases/still-holds.mjs";
import { serverTest } from "./support.mjs";

const { readReplay } = await importSource("replay/read-replay.ts");

/** The fixture would otherwise be deleted for its age. */
const KEEP_FOR_GOOD = ["--keep-time", "36000d"];

const releases = readdirSync(new URL("releases", import.meta.url)).filter((name) =>
  /^\d/.test(name),
);
assert.ok(releases.length > 0);

for (const release of releases) {
  const path = (name) => new URL(`releases/${release}/${name}`, import.meta.url);
  const read = (name) => readFileSync(path(name), "utf8");

  for (const { game, code, key, token } of JSON.parse(read("rooms.json"))) {
    serverTest(`a ${game} conversation of ${release} goes the same way`, [], async (field) => {
      await repeatConversation(await field.createRoom({ game }), read(`${game}.jsonl`));
    });

    test(`a ${game} replay file of ${release} opens whole`, () => {
      const text = read(`${game}.replay.json`);
      assertStillHolds(readReplay(Buffer.from(text)).replay, JSON.parse(text));
    });

    serverTest(`a ${game} game that ${release} stored plays on`, KEEP_FOR_GOOD, async (field) => {
      await field.server.kill("SIGTERM");
      copyFileSync(path("livingboard.db"), join(field.server.data, "livingboard.db"));
      await field.server.start();
      const room = field.room(code, key);
      const replay = JSON.parse(read(`${game}.replay.json`));
      assertStillHolds(await room.replay(), replay);

      const phone = await room.connect({ role: "player", tokens: [token] });
      assertStillHolds(phone.state.position, replay.frames.at(-1).position);
      const { orders_by, name, keep, minutes, rotate, guessing } = phone.state.room.settings;
      assert.equal(orders_by, "phones");
      assert.deepEqual([name, keep, minutes, rotate, guessing], ["", false, 0, false, false]);
      const referee = await room.referee({ bot_level: "simple" });
      await referee.send("remove", { seats: [1, 2, 3, 4] });
      await referee.send("resume");
      await referee.until(({ position }) => position.result);
    });
  }
}
