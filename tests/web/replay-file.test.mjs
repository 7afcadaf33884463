import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { schemaFault } from "../browser/support/schema.mjs";
import { replay } from "./sample-replay.mjs";
import { importSource } from "./source.mjs";

const { mayBePdn, readReplay } = await importSource("replay/read-replay.ts");
const { wordProblem } = await importSource("replay/game-file.ts");
const { commentary } = await importSource("shared/commentary.ts");
const { beatsOf } = await importSource("shared/reveal/beats.ts");

const json = JSON.stringify(replay, null, 2);
const read = (contents) => readReplay(Buffer.from(contents));
const utf16 = (source) => Buffer.from(source, "utf16le");

/** The sample with one value replaced, or left out if the replacement is undefined. */
function edited(path, value) {
  const copy = JSON.parse(json);
  path.slice(0, -1).reduce((node, key) => node[key], copy)[path.at(-1)] = value;
  return JSON.stringify(copy);
}

for (const [form, contents] of Object.entries({
  "plain UTF-8": json,
  "a byte order mark": `\ufeff${json}`,
  "Windows line ends and blank lines": `\r\n${json.replaceAll("\n", "\r\n")}\r\n\r\n`,
  "UTF-16LE": utf16(`\ufeff${json}`),
  "UTF-16BE": utf16(`\ufeff${json}`).swap16(),
  "unmarked UTF-16LE": utf16(json),
  "unmarked UTF-16BE": utf16(json).swap16(),
})) {
  test(`a file with ${form} reads the same`, () => {
    assert.deepEqual(read(contents), { replay });
  });
}

test("fields that a later version adds are passed over", () => {
  assert.ok(read(edited(["frames", 1, "weather"], "rain")).replay);
});

for (const [what, contents, kind] of [
  ["only white space", " \n", "empty"],
  ["a gzipped replay", gzipSync(json), "packed"],
  ["a replay in Latin-1", Buffer.from(json, "latin1"), "bad_encoding"],
  ["a web page", "<!doctype html>", "not_json"],
  ["half a replay", json.slice(0, 400), "broken_json"],
  ["null", "null", "other_format"],
  ["a deep nest", "[".repeat(5000) + "]".repeat(5000), "other_format"],
  ["version 2", edited(["version"], 2), "newer_version"],
]) {
  test(`${what} is refused as ${kind}`, () => {
    assert.deepEqual(read(contents), { refusal: { kind } });
  });
}

for (const [path, value, fault] of [
  ["frames", [], "frames"],
  ["frames.0.players", undefined, "frames[0].players"],
  ["frames.1.players", [], "frames[1].players"],
  ["frames.1.position.size", 10, "frames[1].position.size"],
  ["frames.1.position.squares.0", 33, "frames[1].position.squares"],
  ["frames.1.position.squares.0", 3, "frames[1].position.squares"],
  ["frames.1.position.it", 6, "frames[1].position.it"],
  ["frames.1.step.events.0.kind", "fly", "frames[1].step.events[0].kind"],
  ["frames.1.step.events.1.target", 40, "frames[1].step.events[1]"],
  ["frames.1.step.events.4.reason", "constructor", "frames[1].step.events[4].reason"],
  ["frames.1.step.events.4.square", undefined, "frames[1].step.events[4].square"],
  ["frames.2.position.result.tally", [], "frames[2].position.result.tally"],
]) {
  test(`${JSON.stringify(value)} at ${path} is reported at ${fault}`, () => {
    const kind = value === undefined ? "missing" : "invalid";
    assert.deepEqual(read(edited(path.split("."), value)), { refusal: { kind, path: fault } });
  });
}

test("only what looks like PDN, in any encoding, is sent to the server", () => {
  const isSent = (contents) => {
    const bytes = Buffer.from(contents);
    return mayBePdn("notes.txt", bytes, readReplay(bytes).refusal);
  };
  for (const save of [String, utf16, (source) => utf16(`\ufeff${source}`).swap16()]) {
    const sources = ["1. 9-13", "1. c3-d4", '[Event "Fair"]', "Dear parents,", json.slice(0, 400)];
    assert.deepEqual(sources.map(save).map(isSent), [true, true, true, false, false]);
  }
});

test("a game that cannot begin is told with the sign, the square or the side", () => {
  const other = { game: 2, cause: "other_game", reason: "high_squares", square: 46 };
  assert.match(wordProblem(other), /^Game 2: this looks like another kind .* a square 46,/);
  const empty = { game: 1, cause: "bad_position", detail: "B:W:B1", reason: "no_pieces" };
  assert.match(wordProblem({ ...empty, side: "white" }), /“B:W:B1”.*: White has no pieces\.$/);
});

function pathsIn(node, path = []) {
  const entries = typeof node === "object" ? Object.entries(node) : [];
  return entries.flatMap(([key, child]) => [[...path, key], ...pathsIn(child, [...path, key])]);
}

test("whichever one value is spoiled, the file is refused or can be shown", () => {
  const spoils = [undefined, null, true, -1, 0, 1.5, 39, 1e9, "", "__proto__", [], [null], {}];
  let accepted = 0;
  for (const path of pathsIn(replay)) {
    for (const spoil of spoils) {
      const { replay: opened } = read(edited(path, spoil));
      if (opened) {
        accepted++;
        assert.equal(schemaFault("Replay", opened), null);
        const [{ players, position: start }] = opened.frames;
        for (const { step, position } of opened.frames) {
          beatsOf(start, step, players, opened.options);
          for (const { sentence } of commentary(step, position, players, opened.options)) {
            assert.doesNotMatch(sentence, /undefined|null|NaN/);
          }
        }
      }
    }
  }
  assert.ok(accepted > 0);
});

test("a saved room is told from a replay", () => {
  const file = Buffer.from('{"format":"livingboard-room","version":1}\n{}\n');
  assert.deepEqual(readReplay(file), { refusal: { kind: "saved_room" } });
});
