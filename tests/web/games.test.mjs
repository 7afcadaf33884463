// Only a game's own folder knows the game. The pages reach it through generated/games.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const at = (path) => new URL(`../../web-client/src/${path}`, import.meta.url);
const read = (path) => readFileSync(at(path), "utf8");
const GAMES = JSON.parse(read("games/list.json"));

function filesIn(folder) {
  return readdirSync(at(folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(`${folder}${entry.name}/`) : folder + entry.name,
  );
}

/** The protocol's own codes that are also a game's id: a question and a kind of choice. */
const CODES = /\b(question|kind) === "tag"|"jump" \| "tag"/g;

for (const game of GAMES) {
  test(`nothing outside its folder names ${game} or imports from it`, () => {
    const mention = new RegExp(`["'\`/]${game}["'\`/]|games\\.${game}\\b`);
    const isOutside = (file) => !new RegExp(`^(generated/|games/(list|${game}/))`).test(file);
    const files = filesIn("").filter(isOutside);
    assert.ok(files.includes("phone/main.tsx"));
    assert.deepEqual(
      files.filter((file) => mention.test(read(file).replace(CODES, ""))),
      [],
    );
  });
}

test("the list has every game's folder", () => {
  const entries = readdirSync(at("games"), { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  assert.deepEqual(folders.sort(), [...GAMES].sort());
});
