// Each game from its first move to its result, in each of the ways that captains play.

import assert from "node:assert/strict";
import { captainsRoom, heading, playOn, TABLET, twoPhones } from "./support/captain.mjs";
import { fieldTest } from "./support/field.mjs";

const SHORT = { lead_turns: 3, draw_turns: 4 };
const GAMES = [
  { game: "classic", asks: ["piece", "lit"] },
  { game: "enchanted", options: { deal: "draft", ...SHORT }, asks: ["pick", "placing", "lit"] },
  { game: "tag", options: { max_rounds: 4 }, asks: ["piece", "lit"] },
];

function assertAsked(seen, asks) {
  assert.deepEqual(
    asks.filter((ask) => !seen.has(ask)),
    [],
  );
}

/** `side` is the page's own, unless it holds both. */
async function assertResult(page, watcher, side) {
  const { winner, reason } = await watcher.until(({ position }) => position.result);
  assert.ok(!["resigned", "agreed", "too_long"].includes(reason));
  const titles = { red: "Red wins!", white: "White wins!", draw: "It's a draw!" };
  await heading(page, winner === side ? "You win!" : titles[winner]).waitFor();
}

async function assertNoBotIsNamed(page, watcher) {
  const words = await page.evaluate(() => document.body.innerHTML);
  const names = watcher.state.seats.filter(({ holder }) => holder === "bot").map((it) => it.name);
  assert.equal(names.length, 12);
  assert.deepEqual(
    names.filter((name) => words.includes(name)),
    [],
  );
}

for (const { game, options, asks } of GAMES) {
  const rounds = game === "tag" ? ["orders"] : [];

  fieldTest(`${game}: two captains on two phones`, async (field) => {
    const { watcher, red, white } = await twoPhones(field, game, { options });
    assertAsked(await playOn([red, white]), [...asks, ...rounds]);
    await assertResult(red, watcher, "red");
    await assertResult(white, watcher, "white");
  });

  fieldTest(`${game}: two captains on one tablet`, async (field) => {
    const { open, watcher } = await captainsRoom(field, game, 2, { options });
    const page = await open("both", TABLET);
    const seen = await playOn([page]);
    assertAsked(seen, [...asks, ...rounds]);
    assert.equal(seen.has("cover"), game !== "classic");
    await assertResult(page, watcher);
  });

  fieldTest(`${game}: against the computer`, async (field) => {
    const { open, watcher } = await captainsRoom(field, game, 1, { options });
    const page = await open("white");
    assertAsked(await playOn([page]), asks.slice(0, -1));
    await assertResult(page, watcher, "white");
    await assertNoBotIsNamed(page, watcher);
  });
}
