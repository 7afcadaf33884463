// What each release said and stored must still hold. A later one may only add to it.

import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { importSource } from "../web/source.mjs";
import { RELEASES } from "./releases/recorded.mjs";
import { assertStillHolds, repeatConversation } from "./releases/still-holds.mjs";
import { serverTest } from "./support.mjs";

const { readReplay } = await importSource("replay/read-replay.ts");

/** The fixture would otherwise be deleted for its age. */
const KEEP_FOR_GOOD = ["--keep-time", "36000d"];

/** The settings that 0.1.0 did not have, as its rooms must have them. */
const AS_IN_0_1_0 = {
  orders_by: "phones",
  name: "",
  keep: false,
  minutes: 0,
  rotate: false,
  guessing: false,
};

for (const { version: release, path, read, conversations } of RELEASES) {
  for (const { name, game, recording } of conversations) {
    serverTest(`${name} of ${release} goes the same way`, [], async (field) => {
      await repeatConversation(await field.createRoom({ game }), recording);
    });
  }

  for (const { game, code, key, token, settings = AS_IN_0_1_0 } of JSON.parse(read("rooms.json"))) {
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
      assertStillHolds(phone.state.room.settings, settings);
      const referee = await room.referee({ bot_level: "simple" });
      await referee.send("remove", { seats: [1, 2, 3, 4] });
      await referee.send("resume");
      await referee.until(({ position }) => position.result);
    });
  }
}
